#include "ast/worker/type_speller.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/Expr.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/clang_compat.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;
using Spelling = TypeSpeller::Spelling;

std::string qualify(const std::string& type, QualType qualified, bool after) {
  std::string words;
  if (qualified.isLocalConstQualified()) words += "const ";
  if (qualified.isLocalVolatileQualified()) words += "volatile ";
  if (words.empty()) return type;
  return after ? type + " " + StringRef(words).rtrim().str() : words + type;
}

// The class, function or named namespace that `decl` belongs to.
const DeclContext* ownerOf(const NamedDecl& decl) {
  const DeclContext* owner = decl.getDeclContext()->getRedeclContext();
  while (const auto* space = dyn_cast<NamespaceDecl>(owner)) {
    if (!space->isInline() && !space->isAnonymousNamespace()) break;
    owner = owner->getParent()->getRedeclContext();
  }
  return owner;
}

// A function or variable of the same name hides a type.
bool isHidden(const NamedDecl& decl, const DeclContext& owner) {
  return llvm::any_of(owner.lookup(decl.getDeclName()), [](const NamedDecl* other) {
    return isa<ValueDecl, FunctionTemplateDecl>(other->getUnderlyingDecl());
  });
}

}  // namespace

bool isTrusted(QualType type) {
  if (type.isNull() || type->containsErrors()) return false;
  if (const auto* alias = dyn_cast<TypedefType>(type); alias && alias->getDecl()->isInvalidDecl()) {
    return false;
  }
  if (const auto* instance = dyn_cast<TemplateSpecializationType>(type)) {
    for (const TemplateArgument& argument : instance->template_arguments()) {
      if (argument.getKind() == TemplateArgument::Type && !isTrusted(argument.getAsType())) {
        return false;
      }
    }
  }
  const QualType plainer = type->getLocallyUnqualifiedSingleStepDesugaredType();
  if (plainer.getTypePtr() != type.getTypePtr()) return isTrusted(plainer);
  if (type->isArrayType()) return isTrusted(cast<ArrayType>(type)->getElementType());
  return type->getPointeeType().isNull() || isTrusted(type->getPointeeType());
}

Spelling TypeSpeller::spell(QualType type) const {
  if (!isTrusted(type)) return std::nullopt;
  const Spelling bare = spellUnqualified(*type.getTypePtr());
  if (!bare) return std::nullopt;
  return qualify(*bare, type, mayBePointer(type));
}

bool TypeSpeller::mayBePointer(QualType type) const {
  if (const auto* parameter = dyn_cast<TemplateTypeParmType>(type)) {
    const auto bound = bindings_.find(parameter->getDecl());
    return bound != bindings_.end() && bound->second.mayBePointer;
  }
  return type->isPointerType();
}

Spelling TypeSpeller::spellByMacro(const ParmVarDecl& parameter) const {
  if (!parameter.getTypeSourceInfo() || !isTrusted(parameter.getType())) return std::nullopt;
  llvm::SmallVector<QualType> pointees;
  TypeLoc leaf = parameter.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  while (const auto pointer = leaf.getAs<PointerTypeLoc>()) {
    if (pointer.getStarLoc().isMacroID()) return std::nullopt;
    pointees.push_back(pointer.getPointeeLoc().getType());
    leaf = pointer.getPointeeLoc().getUnqualifiedLoc();
  }
  const SourceManager& manager = sources_.manager();
  const SourceLocation begin = leaf.getBeginLoc();
  if (!begin.isMacroID() || !leaf.getEndLoc().isMacroID() || leaf.getType()->isDependentType() ||
      manager.getExpansionLoc(begin) != manager.getExpansionLoc(leaf.getEndLoc()) ||
      parameter.getLocation().isMacroID() || !leaf.getType()->isArithmeticType()) {
    return std::nullopt;
  }
  Preprocessor& preprocessor = sources_.preprocessor();
  const SourceLocation use = manager.getExpansionLoc(begin);
  llvm::SmallString<32> buffer;
  const IdentifierInfo* name =
      preprocessor.getIdentifierInfo(preprocessor.getSpelling(use, buffer));
  const MacroInfo* macro = preprocessor.getMacroDefinitionAtLoc(name, use).getMacroInfo();
  const MacroInfo* atLaunch =
      preprocessor.getMacroDefinitionAtLoc(name, manager.getExpansionLoc(location_)).getMacroInfo();
  if (!macro || macro != atLaunch || macro->isFunctionLike()) return std::nullopt;
  // The macro must be the whole type and nothing else, which `unsigned INT` and `const int` are
  // not.
  if (llvm::any_of(macro->tokens(), [](const Token& t) { return t.is(tok::kw_const); })) {
    return std::nullopt;
  }
  std::string text = name->getName().str();
  for (const QualType pointee : llvm::reverse(pointees)) {
    text = qualify(text, pointee, pointee->isPointerType()) + "*";
  }
  return text;
}

Spelling TypeSpeller::spellUnqualified(const Type& type) const {
  if (const auto* builtin = dyn_cast<BuiltinType>(&type)) {
    if (builtin->isDependentType() || builtin->isPlaceholderType()) return std::nullopt;
    if (builtin->isNullPtrType()) return "decltype(nullptr)";
    return builtin->getName(context_.getPrintingPolicy()).str();
  }
  if (const auto* pointer = dyn_cast<PointerType>(&type)) {
    const QualType pointee = pointer->getPointeeType();
    if (const auto* function = dyn_cast<FunctionProtoType>(pointee.IgnoreParens())) {
      return spellFunctionPointer(*function);
    }
    const Spelling text = spell(pointee);
    return text && !text->ends_with(')') ? Spelling(*text + "*") : std::nullopt;
  }
  if (const auto* tag = dyn_cast<TagType>(&type)) return spellTag(*tag->getDecl());
  if (const auto* parameter = dyn_cast<TemplateTypeParmType>(&type)) {
    return spellParameter(parameter->getDecl());
  }
  if (const auto* member = dyn_cast<DependentNameType>(&type)) return spellDependentName(*member);

  Spelling named;
  if (const auto* alias = dyn_cast<TypedefType>(&type); alias && aliases_ == Aliases::Keep) {
    named = spellName(*alias->getDecl());
  } else if (const auto* instance = dyn_cast<TemplateSpecializationType>(&type)) {
    if (aliases_ == Aliases::Keep || !instance->isSugared()) {
      named = spellTemplate(instance->getTemplateName().getAsTemplateDecl(),
                            instance->template_arguments());
    }
  }
  const QualType plainer = type.getLocallyUnqualifiedSingleStepDesugaredType();
  return named || plainer.getTypePtr() == &type ? named : spell(plainer);
}

Spelling TypeSpeller::spellTag(const TagDecl& tag) const {
  if (const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(&tag)) {
    return spellTemplate(instance->getSpecializedTemplate(), instance->getTemplateArgs().asArray());
  }
  if (const TypedefNameDecl* alias = tag.getTypedefNameForAnonDecl()) return spellName(*alias);
  return spellName(tag);
}

Spelling TypeSpeller::spellDependentName(const DependentNameType& type) const {
  const auto [qualifier, path] = splitDependentName(type);
  const Spelling owner = qualifier ? spellUnqualified(*qualifier) : std::nullopt;
  if (!owner) return std::nullopt;
  return (owner->starts_with("typename ") ? "" : "typename ") + *owner + path;
}

Spelling TypeSpeller::spellFunctionPointer(const FunctionProtoType& function) const {
  const Spelling result = spell(function.getReturnType());
  if (!result || function.isVariadic() || function.hasExceptionSpec()) return std::nullopt;
  Strings parameters;
  for (const QualType type : function.param_types()) {
    const Spelling parameter = spell(type);
    if (!parameter) return std::nullopt;
    parameters.push_back(*parameter);
  }
  return *result + " (*)(" + llvm::join(parameters, ", ") + ")";
}

Spelling TypeSpeller::spellTemplate(const NamedDecl* pattern,
                                    ArrayRef<TemplateArgument> arguments) const {
  if (!pattern) return std::nullopt;
  const Spelling name = spellName(*pattern);
  const Spelling list = spellArgument(TemplateArgument(arguments));
  if (!name || !list) return std::nullopt;
  return *name + "<" + *list + ">";
}

Spelling TypeSpeller::spellArgument(const TemplateArgument& argument) const {
  switch (argument.getKind()) {
    case TemplateArgument::Type:
      return spell(argument.getAsType());
    case TemplateArgument::Template: {
      const TemplateDecl* pattern = argument.getAsTemplate().getAsTemplateDecl();
      return pattern ? spellName(*pattern) : std::nullopt;
    }
    case TemplateArgument::Integral:
      if (argument.getIntegralType()->isEnumeralType()) return std::nullopt;
      if (!argument.getIntegralType()->isBooleanType()) {
        return llvm::toString(argument.getAsIntegral(), 10);
      }
      return argument.getAsIntegral().isZero() ? "false" : "true";
    case TemplateArgument::Expression: {
      const Expr* expr = argument.getAsExpr()->IgnoreParenImpCasts();
      if (expr->isValueDependent()) {
        const auto* reference = dyn_cast<DeclRefExpr>(expr);
        return reference ? spellParameter(reference->getDecl()) : std::nullopt;
      }
      const auto value = expr->getIntegerConstantExpr(context_);
      if (!value) return std::nullopt;
      return spellArgument(TemplateArgument(context_, *value, expr->getType()));
    }
    case TemplateArgument::Pack: {
      Strings parts;
      for (const TemplateArgument& element : argument.pack_elements()) {
        const Spelling part = spellArgument(element);
        if (!part) return std::nullopt;
        if (!part->empty()) parts.push_back(*part);
      }
      return llvm::join(parts, ", ");
    }
    default:
      return std::nullopt;
  }
}

// A parameter of the kernel's template, or of a template around the launch.
Spelling TypeSpeller::spellParameter(const NamedDecl* parameter) const {
  if (const auto bound = bindings_.find(parameter); bound != bindings_.end()) {
    return bound->second.text;
  }
  if (!parameter || !parameter->getIdentifier()) return std::nullopt;
  if (scopes_.findInner(scope_, location_, parameter->getDeclName()) != parameter) {
    return std::nullopt;
  }
  return parameter->getName().str();
}

Spelling TypeSpeller::spellName(const NamedDecl& decl) const {
  if (decl.isTemplateParameter()) return spellParameter(&decl);
  const IdentifierInfo* identifier = decl.getIdentifier();
  if (!identifier || identifier->getName().starts_with(kProbePrefix)) return std::nullopt;
  const SourceLocation here = sources_.manager().getExpansionLoc(location_);
  if (sources_.preprocessor().getMacroDefinitionAtLoc(identifier, here)) return std::nullopt;

  std::string name = identifier->getName().str();
  const DeclContext* owner = ownerOf(decl);
  const NamedDecl* inner = scopes_.findInner(scope_, location_, identifier);
  if (owner->isFunctionOrMethod()) return isSameEntity(inner, decl) ? Spelling(name) : std::nullopt;
  if (isHidden(decl, *owner)) return std::nullopt;
  if (owner->isTranslationUnit()) {
    const bool shadowed =
        (inner && !isSameEntity(inner, decl)) || scopes_.usingDirectiveOffers(scope_, decl);
    return shadowed ? "::" + name : name;
  }
  if (isSameEntity(inner, decl)) return name;

  Spelling prefix;
  if (const auto* space = dyn_cast<NamespaceDecl>(owner)) {
    prefix = spellName(*space);
  } else if (decl.getAccess() == AS_public && !owner->isDependentContext()) {
    prefix = spellTag(*cast<TagDecl>(owner));
  }
  return prefix ? Spelling(*prefix + "::" + name) : std::nullopt;
}

}  // namespace hipify::ast::worker
