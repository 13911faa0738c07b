// For each argument of each launch: is it converted, and how could the parameter's type be written?
#include <set>

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

#include "ast/worker/cast_sites.h"
#include "ast/worker/kernels.h"
#include "ast/worker/type_speller.h"
#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;
using Aliases = TypeSpeller::Aliases;

enum class Verdict : char { Same, Converted, Uncertain };

// How the launch's template arguments are to be written in a type.
enum class Wording : char { AsWritten, Expanded, Resolved };

// The type of the value that is passed: no reference, array or outer `const`.
QualType passedType(ASTContext& context, QualType type) {
  type = type.getNonPackExpansionType().getNonReferenceType();
  if (type->isArrayType() || type->isFunctionType()) type = context.getDecayedType(type);
  return type.getUnqualifiedType();
}

QualType parameterType(const CallExpr& call, size_t place) {
  if (const FunctionDecl* kernel = call.getDirectCallee()) {
    return place < kernel->getNumParams() ? kernel->getParamDecl(place)->getType() : QualType();
  }
  QualType callee = call.getCallee()->getType();
  if (callee->isPointerType()) callee = callee->getPointeeType();
  const auto* function = callee->getAs<FunctionProtoType>();
  return function && place < function->getNumParams() ? function->getParamType(place) : QualType();
}

// static_cast also considers explicit constructors and operators, so it could choose another.
bool hasExplicitConversion(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition()) return false;
  return llvm::any_of(record->getDefinition()->decls(), [](const Decl* member) {
    const FunctionDecl* function = member->getAsFunction();
    return function && isa<CXXConstructorDecl, CXXConversionDecl>(function) &&
           ExplicitSpecifier::getFromDecl(function).isExplicit() &&
           function->getMinRequiredArguments() <= 1 &&
           (function->getNumParams() > 0 || isa<CXXConversionDecl>(function));
  });
}

// Takes the same pointers and `const` off both, until the parameter's side is a plain name.
std::pair<QualType, QualType> peel(QualType parameter, QualType argument) {
  while (isa<PointerType>(parameter) && argument->isPointerType()) {
    parameter = parameter->getPointeeType();
    argument = argument->getPointeeType();
  }
  return {parameter, parameter.isConstQualified() ? argument.getUnqualifiedType() : argument};
}

void addOnce(Strings& spellings, const TypeSpeller::Spelling& spelling) {
  if (spelling && !llvm::is_contained(spellings, *spelling)) spellings.push_back(*spelling);
}

class LaunchAnalysis {
 public:
  LaunchAnalysis(Unit& unit, Scopes& scopes, CastSites& sites, const Launch& launch)
      : unit_(unit),
        scopes_(scopes),
        sites_(sites),
        launch_(launch),
        arguments_(launch.written.arguments) {}

  ArgumentUse describe(size_t index) {
    ArgumentUse use{.index = static_cast<int64_t>(index)};
    const ListItem& argument = arguments_[index];
    // Braces initialise the parameter itself; there is nothing to convert, and no cast would
    // compile.
    const bool braces = argument.tokens.front().is(tok::l_brace);
    const Verdict verdict = braces ? Verdict::Same : judge(index);
    use.converted = verdict == Verdict::Converted;
    use.uncertain = verdict == Verdict::Uncertain;
    const auto add = [&](const std::optional<Span>& span, Wording wording) {
      if (!span || (!use.sites.empty() && use.sites.front().span == *span)) return;
      use.sites.push_back({*span, braces || !castIsSafe(index) ? Strings() : spell(index, wording),
                           launch_.written.chevrons.isMacroID()});
    };
    add(sites_.atLaunch(launch_.written, argument), Wording::AsWritten);
    add(sites_.atMacroCall(argument), Wording::Expanded);
    return use;
  }

 private:
  [[nodiscard]] TypeSpeller speller(Aliases aliases, Bindings bindings = {}) const {
    return {unit_, scopes_, launch_.scope, launch_.written.chevrons, aliases, std::move(bindings)};
  }

  // Null unless certain.
  [[nodiscard]] QualType probedType(const std::string& name) const {
    const TypedefNameDecl* probe = unit_.facts.probes.lookup(name);
    if (!probe || probe->isInvalidDecl()) return {};
    QualType type = probe->getUnderlyingType();
    if (const auto* ofExpression = dyn_cast<DecltypeType>(type)) {
      const Expr* expr = ofExpression->getUnderlyingExpr()->IgnoreParens();
      if (expr->containsErrors() && !isa<ExplicitCastExpr>(expr)) return {};
      type = expr->getType();
    }
    // Outside a template, only an error leaves a type open.
    const bool open = type->isDependentType() && !probe->getDeclContext()->isDependentContext();
    return !open && isTrusted(type) ? type : QualType();
  }

  [[nodiscard]] QualType argumentType(size_t index) const {
    const QualType type = probedType(argumentProbe(launch_.id, index));
    return type.isNull() ? type : passedType(unit_.context, type);
  }

  // The types of the argument and its parameter in each call that Clang resolved.
  [[nodiscard]] std::vector<std::pair<QualType, QualType>> resolvedTypes(size_t index) const {
    std::vector<std::pair<QualType, QualType>> types;
    for (const CallExpr* call : launch_.resolved) {
      const size_t count = llvm::count_if(
          call->arguments(), [](const Expr* one) { return !isa<CXXDefaultArgExpr>(one); });
      const std::optional<size_t> first = launch_.position(index, count);
      const size_t length = arguments_[index].isPackExpansion() ? count + 1 - arguments_.size() : 1;
      for (size_t place = first.value_or(count); place < count && place - *first < length;
           ++place) {
        const QualType parameter = parameterType(*call, place);
        if (parameter.isNull()) continue;
        types.emplace_back(passedType(unit_.context, asWritten(call->getArg(place))->getType()),
                           passedType(unit_.context, parameter));
      }
    }
    return types;
  }

  static const Expr* asWritten(const Expr* expr) {
    for (const Expr* last = nullptr; expr != last;) {
      last = expr;
      expr = expr->IgnoreImplicit();
      const auto* built = dyn_cast<CXXConstructExpr>(expr);
      const auto* converted = dyn_cast<CXXMemberCallExpr>(expr);
      if (built && !isa<CXXTemporaryObjectExpr>(built) && built->getNumArgs() > 0 &&
          !built->isListInitialization()) {
        expr = built->getArg(0);
      } else if (converted && isa_and_nonnull<CXXConversionDecl>(converted->getMethodDecl()) &&
                 converted->getEndLoc() == converted->getImplicitObjectArgument()->getEndLoc()) {
        expr = converted->getImplicitObjectArgument();
      }
    }
    return expr;
  }

  [[nodiscard]] bool castIsSafe(size_t index) const {
    const auto risky = [&](QualType from, QualType to) {
      if (!from.isNull() && unit_.context.hasSameType(from, to)) return false;
      return hasExplicitConversion(to) || (!from.isNull() && hasExplicitConversion(from));
    };
    for (const auto& [from, to] : resolvedTypes(index)) {
      if (risky(from, to)) return false;
    }
    return llvm::all_of(launch_.kernels, [&](const FunctionDecl* kernel) {
      const ParmVarDecl* parameter = launch_.parameter(*kernel, index);
      if (!parameter) return launch_.isFixed;
      const QualType type = parameter->getType().getNonPackExpansionType();
      if (type->isReferenceType() && !type->getPointeeType().isConstQualified()) return false;
      return !launch_.resolved.empty() ||
             !risky(argumentType(index), passedType(unit_.context, type));
    });
  }

  Verdict judge(size_t index) {
    if (!launch_.resolved.empty()) {
      Verdict verdict = Verdict::Same;
      for (const auto& [from, to] : resolvedTypes(index)) {
        if (!isTrusted(from) || !isTrusted(to)) return Verdict::Uncertain;
        if (!unit_.context.hasSameType(from, to)) verdict = Verdict::Converted;
      }
      return verdict;
    }
    if (launch_.kernels.empty()) return isCast(index) ? Verdict::Same : Verdict::Uncertain;
    Verdict verdict = Verdict::Same;
    for (const FunctionDecl* kernel : launch_.kernels) {
      verdict = std::max(verdict, judgeUnresolved(*kernel, index));
    }
    return verdict;
  }

  [[nodiscard]] bool isCast(size_t index) const {
    const Tokens& tokens = arguments_[index].tokens;
    const bool parenthesised = tokens.size() > 1 && tokens[0].is(tok::l_paren);
    if (tokens[parenthesised].isNot(tok::kw_static_cast)) return false;
    // The first parenthesis to close at the top is the last token, or precedes the dots.
    int depth = 0;
    for (const auto& [i, token] : llvm::enumerate(tokens)) {
      if (token.is(tok::l_paren)) ++depth;
      if (token.is(tok::r_paren) && --depth == 0) {
        return i + 1 + arguments_[index].isPackExpansion() == tokens.size();
      }
    }
    return false;
  }

  // In a template that is never instantiated, or beside an error, types are compared by name.
  Verdict judgeUnresolved(const FunctionDecl& kernel, size_t index) {
    const ParmVarDecl* parameter = launch_.parameter(kernel, index);
    if (!parameter || parameter->isInvalidDecl()) {
      return isCast(index) ? Verdict::Same : Verdict::Uncertain;
    }
    const QualType to = passedType(unit_.context, parameter->getType());
    const QualType from = argumentType(index);
    if (isCast(index) && (from.isNull() || from->isDependentType() || to->isDependentType())) {
      return Verdict::Same;
    }
    if (isDeduced(kernel, to)) {
      const bool gainsConst = !from.isNull() && to->isPointerType() && from->isPointerType() &&
                              to->getPointeeType().isConstQualified() &&
                              !from->getPointeeType().isConstQualified();
      return gainsConst ? Verdict::Converted : Verdict::Same;
    }
    if (from.isNull() || !isTrusted(to)) return Verdict::Uncertain;
    // An `auto` that waits for an instantiation: a struct is nearly always passed as what it is.
    const bool isStruct =
        to->isRecordType() || isa<TemplateSpecializationType>(to.getCanonicalType());
    if (isStruct && from->isDependentType() && !speller(Aliases::Resolve).spell(from)) {
      return Verdict::Uncertain;
    }
    if (!to->isDependentType()) {
      return unit_.context.hasSameType(from, to) ? Verdict::Same : Verdict::Converted;
    }
    const auto wanted = speller(Aliases::Resolve, bind(kernel, Wording::Resolved)).spell(to);
    if (!wanted) return Verdict::Uncertain;
    return wanted == speller(Aliases::Resolve).spell(from) ? Verdict::Same : Verdict::Converted;
  }

  // Whether the argument itself decides the parameter's type.
  bool isDeduced(const FunctionDecl& kernel, QualType type) {
    QualType leaf = type;
    while (leaf->isPointerType()) leaf = leaf->getPointeeType();
    if (!leaf->isDependentType() || leaf->getAs<DependentNameType>()) return false;
    return !speller(Aliases::Keep, bindExplicit(kernel, Wording::Expanded)).spell(type);
  }

  Bindings bindExplicit(const FunctionDecl& kernel, Wording wording) {
    Bindings bindings;
    const TemplateParameterList* parameters = kernel.getDescribedTemplateParams();
    const std::vector<ListItem>& given = launch_.written.templateArguments;
    for (size_t i = 0; parameters && i < std::min<size_t>(given.size(), parameters->size()); ++i) {
      const NamedDecl* parameter = parameters->getParam(i);
      const bool isPack = parameter->isTemplateParameterPack();
      if (isPack != given[i].isPackExpansion() || (isPack && i + 1 != given.size())) break;
      const QualType type = probedType(templateArgumentProbe(launch_.id, i));
      std::optional<std::string> text;
      if (wording == Wording::AsWritten) text = sites_.writtenText(launch_.written, given[i]);
      if (wording == Wording::Resolved) text = speller(Aliases::Resolve).spell(type);
      if (!text) text = sites_.expandedText(ArrayRef(given[i].tokens).drop_back(isPack));
      const bool hasStar = llvm::any_of(given[i].tokens, [](auto& t) { return t.is(tok::star); });
      bindings[parameter] = {*text, hasStar};
    }
    return bindings;
  }

  // Adds the template parameters that an argument of the form `T` or `T*` decides.
  Bindings bind(const FunctionDecl& kernel, Wording wording) {
    Bindings bindings = bindExplicit(kernel, wording);
    const TypeSpeller plain =
        speller(wording == Wording::Resolved ? Aliases::Resolve : Aliases::Keep);
    for (size_t i = 0; i < arguments_.size(); ++i) {
      const ParmVarDecl* parameter = launch_.parameter(kernel, i);
      const QualType argument = argumentType(i);
      if (!parameter || parameter->isParameterPack() || argument.isNull()) continue;
      const auto [name, type] = peel(passedType(unit_.context, parameter->getType()), argument);
      const auto* deduced = dyn_cast<TemplateTypeParmType>(name);
      // `const T*` met by `U*`: T is U only if U is not const, but `const T` is `const U` anyway.
      if (const auto text = deduced ? plain.spell(type) : std::nullopt) {
        bindings.try_emplace(deduced->getDecl(), *text, type->isPointerType());
      }
    }
    return bindings;
  }

  Strings spellFor(const FunctionDecl& kernel, size_t index, Wording wording) {
    Strings spellings;
    const ParmVarDecl* parameter = launch_.parameter(kernel, index);
    if (!parameter || parameter->isInvalidDecl()) return spellings;
    const bool expands = arguments_[index].isPackExpansion();
    // A pack's name fits only an expansion that covers all of it.
    if (parameter->isParameterPack() && (!expands || arguments_.size() != kernel.getNumParams())) {
      return spellings;
    }
    const QualType type = passedType(unit_.context, parameter->getType());
    addOnce(spellings, speller(Aliases::Keep).spellByMacro(*parameter));
    addOnce(spellings, speller(Aliases::Keep, bind(kernel, wording)).spell(type));
    addOnce(spellings, speller(Aliases::Keep, bind(kernel, Wording::Expanded)).spell(type));
    addOnce(spellings, speller(Aliases::Resolve, bind(kernel, Wording::Resolved)).spell(type));
    return spellings;
  }

  // Inside a template, only what holds for every kernel that it could choose will do.
  Strings spell(size_t index, Wording wording) {
    Strings spellings;
    for (const auto& [i, kernel] : llvm::enumerate(launch_.kernels)) {
      const Strings own = spellFor(*kernel, index, wording);
      if (i == 0) spellings = own;
      std::erase_if(spellings, [&](auto& one) { return !llvm::is_contained(own, one); });
    }
    if (!launch_.isFixed) return spellings;
    for (const auto& [from, to] : resolvedTypes(index)) {
      addOnce(spellings, speller(Aliases::Keep).spell(to));
      addOnce(spellings, speller(Aliases::Resolve).spell(to));
    }
    return spellings;
  }

  Unit& unit_;
  Scopes& scopes_;
  CastSites& sites_;
  const Launch& launch_;
  const std::vector<ListItem>& arguments_;
};

}  // namespace

void findCasts(Unit& unit) {
  CastSites sites(unit.sources, unit.watcher);
  Scopes scopes;
  // Most expansions of a macro say the same.
  std::set<Span> launches;
  std::set<ArgumentUse> uses;
  for (const Launch& launch : resolveLaunches(unit, scopes)) {
    const std::optional<Span> place = unit.sources.place(launch.written.chevrons);
    if (!place) continue;
    launches.insert(*place);
    LaunchAnalysis analysis(unit, scopes, sites, launch);
    for (size_t index = 0; index < launch.written.arguments.size(); ++index) {
      ArgumentUse use = analysis.describe(index);
      use.launch = *place;
      uses.insert(std::move(use));
    }
  }
  unit.response.launches.assign(launches.begin(), launches.end());
  unit.response.arguments.assign(uses.begin(), uses.end());
}

}  // namespace hipify::ast::worker
