// A `__shared__` or `__device__` variable whose type has a constructor.
//
// nvcc runs none: the type is plain in CUDA, or it warns and leaves the variable as it is. The
// variable moves into storage that nothing constructs. Other files may use a global, so it leaves a
// reference behind. The uses of a local are rewritten, since a lambda would copy through one.
#include <clang/AST/Attr.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

bool hasWrittenInitializer(const VarDecl& variable) {
  const Expr* value = variable.getInit();
  const auto* built = dyn_cast_or_null<CXXConstructExpr>(value ? value->IgnoreImplicit() : nullptr);
  return value != nullptr &&
         (built == nullptr || built->getParenOrBraceRange().isValid() ||
          (built->getNumArgs() > 0 && !isa<CXXDefaultArgExpr>(built->getArg(0))));
}

// Whether the project itself asks for a value, which zeros would not give.
bool setsOwnValues(RepairContext& context, QualType type) {
  const CXXRecordDecl* record = context.ast.getBaseElementType(type)->getAsCXXRecordDecl();
  if (record == nullptr || !record->hasDefinition() || !context.isOwn(record)) return false;
  const auto setsValues = [](const CXXConstructorDecl* constructor) {
    const FunctionDecl* definition = constructor->getDefinition();
    if (!constructor->isDefaultConstructor() || !constructor->isUserProvided()) return false;
    return definition == nullptr || !definition->hasTrivialBody() ||
           llvm::any_of(cast<CXXConstructorDecl>(definition)->inits(),
                        [](const CXXCtorInitializer* one) { return one->isWritten(); });
  };
  const auto holdsOne = [&](const auto& part) { return setsOwnValues(context, part.getType()); };
  return record->isDynamicClass() || record->hasInClassInitializer() ||
         llvm::any_of(record->ctors(), setsValues) || llvm::any_of(record->bases(), holdsOne) ||
         llvm::any_of(llvm::make_pointee_range(record->fields()), holdsOne);
}

// By tokens, which reach the #if branches that this parse left out.
void rewriteUses(RepairContext& context, Patch& patch, const VarDecl& variable,
                 const Span& statement) {
  const StringRef text = context.sources.textOf({statement.file, 0, INT32_MAX});
  const SourceManager& manager = context.sources.manager();
  const SourceLocation start = manager.getLocForStartOfFile(
      manager.getFileID(manager.getSpellingLoc(variable.getTypeSpecStartLoc())));
  Lexer lexer(start, context.ast.getLangOpts(), text.begin(), text.begin() + statement.end,
              text.end());
  const bool isInMacro = !context.sources.covering(variable.getSourceRange());
  Token token;
  bool isMember = false;
  for (int depth = 0; depth >= 0 && !lexer.LexFromRawLexer(token);) {
    depth += int{token.is(tok::l_brace)} - int{token.is(tok::r_brace)};
    const int64_t end = manager.getFileOffset(token.getEndLoc());
    if (isInMacro && token.isAtStartOfLine() && end > statement.end + 1) break;
    if (!isMember && token.is(tok::raw_identifier) &&
        token.getRawIdentifier() == variable.getName()) {
      const bool isHidden = context.declarationAt(token.getLocation()) != nullptr;
      patch.replace(isHidden ? std::nullopt : std::optional(Span{statement.file, end, end}),
                    ".value");
    }
    isMember = token.isOneOf(tok::period, tok::arrow, tok::coloncolon);
  }
}

// `static __shared__ T a[4], *b;` is a prefix, a type, and for each variable a name and its bounds.
void rewriteStatement(RepairContext& context, Patch& patch, const VarDecl& variable) {
  Sources& sources = context.sources;
  std::vector<const VarDecl*> group;
  for (const NamedDecl* decl : context.own.declarations) {
    const auto* other = dyn_cast<VarDecl>(decl);
    if (other && other->getTypeSpecStartLoc() == variable.getTypeSpecStartLoc() &&
        other->getBeginLoc() == variable.getBeginLoc())
      group.push_back(other);
  }
  TypeLoc element = variable.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  while (const auto array = element.getAs<ArrayTypeLoc>())
    element = array.getElementLoc().getUnqualifiedLoc();
  SourceLocation first = variable.getBeginLoc();
  for (const Attr* word : variable.attrs()) {
    const SourceLocation at = sources.manager().getExpansionLoc(word->getLocation());
    if (!word->isInherited() && at.isValid() && first.isFileID() && at < first) first = at;
  }
  const std::optional<Span> type = sources.written(element.getSourceRange());
  const std::optional<Span> start = sources.written({first, element.getEndLoc()});
  std::optional<Span> whole;
  std::string prefix;
  std::string text;
  for (const VarDecl* one : group) {
    const std::optional<Span> name = sources.written(one->getLocation());
    const TypeLoc declared = one->getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
    const SourceLocation last =
        declared.getAs<ArrayTypeLoc>() ? declared.getEndLoc() : one->getLocation();
    const std::optional<Span> declarator = sources.written({one->getLocation(), last});
    const bool isPlain =
        context.ast.hasSameType(context.ast.getBaseElementType(one->getType()),
                                context.ast.getBaseElementType(variable.getType()));
    if (!type || !start || !name || !declarator || !isPlain || hasWrittenInitializer(*one) ||
        type->file != name->file || name->begin < type->end) {
      patch.replace(std::nullopt, "");
      return;
    }
    if (!whole) {
      whole = type;
      prefix = sources.textOf({type->file, start->begin, type->begin});
    } else {
      text += "; " + prefix;
    }
    // Such as `volatile` or `__shared__`, between the type and the first name.
    const StringRef infix =
        sources.textOf({type->file, type->end, sources.written(group[0]->getLocation())->begin});
    const std::string storage =
        (sources.textOf(*name) + (one->isLocalVarDecl() ? "" : "_storage")).str();
    text += ("hipify_compat::Uninitialized<" + sources.textOf(*type) +
             sources.textOf({name->file, name->end, declarator->end}) + ">" + infix + storage)
                .str();
    if (one->isFirstDecl() && !one->isLocalVarDecl())
      text += "; static constexpr auto& " + one->getNameAsString() + " = " + storage + ".value";
    whole->end = declarator->end;
  }
  patch.replace(whole, text);
  for (const VarDecl* one : group) {
    if (one->isLocalVarDecl()) rewriteUses(context, patch, *one, *whole);
  }
}

}  // namespace

void repairConstructedVariable(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (!error.is(diag::err_shared_var_init, diag::err_dynamic_var_init)) continue;
    error.advice = "declare it with no value, and set it in a kernel or with cudaMemcpyToSymbol";
    const auto* variable = dyn_cast_or_null<VarDecl>(context.declarationAt(error.location));
    if (variable == nullptr || variable->hasAttr<HIPManagedAttr>() ||
        variable->isStaticDataMember() || variable->getDescribedVarTemplate() != nullptr ||
        (!variable->hasAttr<CUDASharedAttr>() && setsOwnValues(context, variable->getType())))
      continue;
    Patch patch(context, error.location,
                "nvcc runs no constructor for '" + variable->getName() +
                    "', so it now lies in storage that is not constructed");
    for (const VarDecl* one : variable->redecls()) rewriteStatement(context, patch, *one);
    patch.propose(error);
  }
}

}  // namespace hipify::ast::worker
