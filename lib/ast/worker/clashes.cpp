// A project's vector operators and helper functions that the target defines too.
//
// One that provably does what the target's does is hidden from the target. Any other is marked
// as the overload to prefer, so that its callers keep the meaning they had.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

QualType valueType(const ParmVarDecl* parameter) {
  return parameter->getType().getNonReferenceType().getCanonicalType().getUnqualifiedType();
}

// float3 and its kin, if all parameters are the same one.
const CXXRecordDecl* vectorOperand(const FunctionDecl& function, Sources& sources) {
  const QualType type = valueType(function.getParamDecl(0));
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || sources.isOwn(record->getLocation())) return nullptr;
  StringRef name = record->getName();
  name.consume_front("u");
  const bool isVector =
      !name.empty() && name.back() >= '1' && name.back() <= '4' &&
      llvm::is_contained({"char", "short", "int", "long", "longlong", "float", "double"},
                         name.drop_back());
  const bool postfix = function.getOverloadedOperator() == OO_PlusPlus ||
                       function.getOverloadedOperator() == OO_MinusMinus;
  return isVector && (postfix || valueType(function.parameters().back()) == type) ? record
                                                                                  : nullptr;
}

// Whether a function is nothing but its operator applied to each component in turn.
class ComponentwiseCheck {
 public:
  ComponentwiseCheck(const FunctionDecl& function, const CXXRecordDecl& vector)
      : function_(function), fields_(vector.field_begin(), vector.field_end()) {}

  [[nodiscard]] bool holds() const {
    const auto* body = dyn_cast_or_null<CompoundStmt>(function_.getBody());
    if (!body || body->body_empty() || function_.getNumParams() != 2) return false;
    std::vector<const Expr*> parts;
    const Expr* result = nullptr;
    for (const Stmt* statement : body->body()) {
      const auto* exit = dyn_cast<ReturnStmt>(statement);
      if (exit && statement == body->body_back()) {
        result = exit->getRetValue() ? exit->getRetValue()->IgnoreUnlessSpelledInSource() : nullptr;
      } else {
        parts.push_back(dyn_cast<Expr>(statement));
      }
    }
    if (StringRef(getOperatorSpelling(function_.getOverloadedOperator())).ends_with("=")) {
      return appliesToEach(parts) && (!result || isParameter(result, 0));
    }
    return parts.empty() && result && appliesToEach(componentsOf(*result));
  }

 private:
  [[nodiscard]] std::vector<const Expr*> componentsOf(const Expr& built) const {
    if (const auto* cast = dyn_cast<CXXFunctionalCastExpr>(&built)) {
      return componentsOf(*cast->getSubExpr());
    }
    if (const auto* list = dyn_cast<InitListExpr>(&built)) {
      return {list->inits().begin(), list->inits().end()};
    }
    const auto* call = dyn_cast<CallExpr>(&built);
    const FunctionDecl* maker = call ? call->getDirectCallee() : nullptr;
    const std::string wanted = "make_" + fields_.front()->getParent()->getNameAsString();
    if (!maker || maker->getNameAsString() != wanted) return {};
    return {call->arg_begin(), call->arg_end()};
  }

  [[nodiscard]] bool appliesToEach(const std::vector<const Expr*>& parts) const {
    if (parts.size() != fields_.size()) return false;
    return llvm::all_of(llvm::zip(parts, fields_), [&](const auto& pair) {
      const auto& [part, field] = pair;
      const auto* step = part ? dyn_cast<BinaryOperator>(part->IgnoreParenImpCasts()) : nullptr;
      return step &&
             BinaryOperator::getOverloadedOperator(step->getOpcode()) ==
                 function_.getOverloadedOperator() &&
             isComponent(step->getLHS(), 0, field) && isComponent(step->getRHS(), 1, field);
    });
  }

  bool isComponent(const Expr* expr, unsigned parameter, const FieldDecl* field) const {
    const auto* member = dyn_cast<MemberExpr>(expr->IgnoreParenImpCasts());
    return member && member->getMemberDecl() == field && isParameter(member->getBase(), parameter);
  }

  bool isParameter(const Expr* expr, unsigned index) const {
    const auto* name = dyn_cast<DeclRefExpr>(expr->IgnoreParenImpCasts());
    return name && name->getDecl() == function_.getParamDecl(index);
  }

  const FunctionDecl& function_;
  std::vector<const FieldDecl*> fields_;
};

// `atomicMax(float *, float)`
std::string signatureOf(const FunctionDecl& function) {
  Strings types;
  for (const ParmVarDecl* parameter : function.parameters()) {
    types.push_back(valueType(parameter).getAsString(function.getASTContext().getPrintingPolicy()));
  }
  return function.getNameAsString() + "(" + llvm::join(types, ", ") + ")";
}

class ClashFinder {
 public:
  explicit ClashFinder(Unit& unit)
      : unit_(unit), rules_(unit.setup.rules), manager_(unit.sources.manager()) {}

  void consider(const FunctionDecl& function) {
    if (isa<CXXMethodDecl>(function) || function.isTemplated() || function.isInvalidDecl() ||
        function.isFunctionTemplateSpecialization() || function.hasAttr<EnableIfAttr>()) {
      return;
    }
    if (!function.isOverloadedOperator()) return helper(function);
    const CXXRecordDecl* vector = vectorOperand(function, unit_.sources);
    const std::string spelling = getOperatorSpelling(function.getOverloadedOperator());
    if (!vector || !llvm::is_contained(rules_.vectorOperators, spelling)) return;
    const bool alone = function.isFirstDecl() && function.getMostRecentDecl() == &function;
    // Hiding one in a namespace would break `using space::operator+=`.
    if (alone && function.getDeclContext()->isTranslationUnit() &&
        ComponentwiseCheck(function, *vector).holds() && hide(function)) {
      return;
    }
    prefer(function, "vector-operator");
  }

 private:
  void helper(const FunctionDecl& function) {
    const std::string opening = function.getNameAsString() + "(";
    const auto matches = [&](const std::string& signature) {
      return signature.starts_with(opening) && signature == signatureOf(function);
    };
    if (function.getDeclContext()->isTranslationUnit() && llvm::any_of(rules_.helpers, matches)) {
      prefer(function, "helper-clash");
    }
  }

  // Directives need the function to have its lines to itself.
  bool hide(const FunctionDecl& function) {
    const SourceLocation begin = manager_.getExpansionLoc(function.getBeginLoc());
    const auto span = unit_.sources.span(begin, function.getEndLoc());
    if (!span || function.getLocation().isMacroID()) return false;
    const StringRef text = manager_.getBufferData(manager_.getFileID(begin));
    const auto lineStart = static_cast<int64_t>(text.rfind('\n', span->begin) + 1);
    if (text.take_front(lineStart).rtrim().ends_with(rules_.hideCondition)) return true;
    const StringRef rest = text.substr(span->end).split('\n').first;
    const StringRef trailing = rest.ltrim(" \t\r;");
    const bool attributeAbove = llvm::any_of(function.attrs(), [&](const Attr* attribute) {
      return attribute->getLocation().isValid() &&
             manager_.getExpansionLoc(attribute->getLocation()) < begin;
    });
    if (attributeAbove || !text.slice(lineStart, span->begin).trim().empty() ||
        !(trailing.empty() || trailing.starts_with("//"))) {
      return false;
    }
    const int64_t lineEnd = span->end + static_cast<int64_t>(rest.rtrim('\r').size());
    unit_.response.fixes.push_back(
        {.rule = "vector-operator",
         .subject = *span,
         .edits = {{{span->file, lineStart, lineStart}, "#if " + rules_.hideCondition + "\n"},
                   {{span->file, lineEnd, lineEnd}, "\n#endif"}}});
    return true;
  }

  // The attribute goes before the name, where it needs no knowledge of what precedes it.
  void prefer(const FunctionDecl& function, const char* rule) {
    SourceLocation name = function.getLocation();
    if (function.getQualifier()) name = function.getQualifierLoc().getBeginLoc();
    const std::optional<Span> span = unit_.sources.spelling(name);
    if (!span) return;
    unit_.response.fixes.push_back(
        {.rule = rule,
         .subject = *span,
         .edits = {{{span->file, span->begin, span->begin}, rules_.preferAttribute + " "}}});
  }

  Unit& unit_;
  const FixRules& rules_;
  const SourceManager& manager_;
};

}  // namespace

void findClashes(Unit& unit) {
  ClashFinder finder(unit);
  for (const NamedDecl* decl : unit.facts.declarations) {
    if (const auto* function = dyn_cast<FunctionDecl>(decl)) finder.consider(*function);
  }
}

}  // namespace hipify::ast::worker
