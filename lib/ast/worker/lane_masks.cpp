// Lane masks that are held in 32 bits, where the target's warp functions take and give 64.
// A holder is widened if it is only ever passed as a mask: arithmetic on it assumes 32 lanes.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Lex/Preprocessor.h>

#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

class LaneMasks {
 public:
  explicit LaneMasks(Unit& unit) : unit_(unit), rules_(unit.setup.rules) {}

  void noteMaskArgument(const Call& call) {
    if (call.arguments.empty() || !llvm::is_contained(rules_.maskFunctions, call.name)) return;
    const Expr* mask = call.arguments.front()->IgnoreParenImpCasts();
    const auto* name = dyn_cast<DeclRefExpr>(mask);
    if (const auto* variable = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr) {
      const auto use = unit_.sources.spelling(name->getLocation());
      if (use) masks_[variable->getLocation()].push_back(*use);
    } else if (isFullMask(*mask)) {
      widenMacro(*mask);
    }
  }

  void consider(const VarDecl& variable) {
    const QualType type = variable.getType();
    const auto name = unit_.sources.spelling(variable.getLocation());
    if (!name || !type->isIntegerType() || unit_.context.getTypeSize(type) != 32) return;
    const Expr* value = variable.getInit() ? variable.getInit()->IgnoreParenImpCasts() : nullptr;
    const auto call = value ? asLibraryCall(*value, unit_.sources) : std::nullopt;
    const bool ballot = call && llvm::is_contained(rules_.ballotFunctions, call->name);
    if (!ballot && !masks_.contains(variable.getLocation())) return;
    if (ballot && type->getContainedAutoType()) return;

    Fix fix{.rule = "lane-mask", .subject = *name, .name = variable.getNameAsString()};
    fix.vetted = masks_.lookup(variable.getLocation());
    fix.vetted.push_back(*name);
    if (const auto* function = dyn_cast<FunctionDecl>(variable.getDeclContext())) {
      fix.scope = unit_.sources.covering(function->getSourceRange()).value_or(Span());
    }
    if (const auto written = typeSpan(variable); written && !isa<ParmVarDecl>(variable)) {
      const auto full = value && isFullMask(*value) ? valueSpan(*value) : std::nullopt;
      if (ballot || full) fix.edits.push_back({*written, rules_.maskType});
      if (full) fix.edits.push_back({*full, "~0ull"});
    }
    unit_.response.fixes.push_back(std::move(fix));
    remark(unit_, "lane-mask", variable.getLocation(),
           "'" + variable.getName() + "' holds a lane mask in 32 bits; the target's have 64");
  }

 private:
  [[nodiscard]] bool isFullMask(const Expr& expr) const {
    if (expr.isValueDependent() || !expr.getType()->isIntegerType()) return false;
    const std::optional<llvm::APSInt> value = expr.getIntegerConstantExpr(unit_.context);
    return value && value->getBitWidth() == 32 && value->isAllOnes();
  }

  std::optional<Span> valueSpan(const Expr& value) {
    return unit_.sources.covering(value.getSourceRange());
  }

  // Only where the type is written for this variable alone, with nothing inside it.
  std::optional<Span> typeSpan(const VarDecl& variable) {
    const bool shared = llvm::any_of(unit_.facts.declarations, [&](const NamedDecl* other) {
      return other != &variable && other->getBeginLoc() == variable.getBeginLoc();
    });
    const TypeLoc type = variable.getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
    auto span = shared ? std::nullopt : unit_.sources.span(type.getBeginLoc(), type.getEndLoc());
    if (!span) return std::nullopt;
    const StringRef text(unit_.sources.manager().getCharacterData(type.getBeginLoc()),
                         span->end - span->begin);
    return text.contains("const") || text.contains("static") ? std::nullopt : span;
  }

  // `#define FULL_MASK 0xffffffff`
  void widenMacro(const Expr& mask) {
    const SourceManager& manager = unit_.sources.manager();
    SourceLocation begin = mask.getBeginLoc();
    while (manager.isMacroArgExpansion(begin)) begin = manager.getImmediateSpellingLoc(begin);
    if (!begin.isMacroID()) return;
    Preprocessor& preprocessor = unit_.sources.preprocessor();
    const StringRef name = preprocessor.getImmediateMacroName(begin);
    const MacroInfo* macro = preprocessor
                                 .getMacroDefinitionAtLoc(preprocessor.getIdentifierInfo(name),
                                                          manager.getExpansionLoc(begin))
                                 .getMacroInfo();
    if (!macro || macro->isFunctionLike() || macro->getNumTokens() > 4) return;
    const auto subject = unit_.sources.spelling(macro->getDefinitionLoc());
    const auto use = unit_.sources.spelling(manager.getImmediateExpansionRange(begin).getBegin());
    const auto body = unit_.sources.span(macro->tokens().front().getLocation(),
                                         macro->tokens().back().getLocation());
    if (!subject || !use || !body) return;
    unit_.response.fixes.push_back(
        {"lane-mask", *subject, {{*body, "~0ull"}}, name.str(), {}, {*subject, *use}});
    remark(unit_, "lane-mask", macro->getDefinitionLoc(),
           "'" + name + "' is a lane mask of 32 bits; the target's have 64");
  }

  Unit& unit_;
  const FixRules& rules_;
  llvm::DenseMap<SourceLocation, std::vector<Span>> masks_;
};

}  // namespace

void findLaneMasks(Unit& unit) {
  if (unit.setup.rules.maskType.empty()) return;
  LaneMasks masks(unit);
  for (const Node& node : unit.facts.nodes) {
    if (const auto call = asLibraryCall(*node.expr, unit.sources)) masks.noteMaskArgument(*call);
  }
  for (const NamedDecl* decl : unit.facts.declarations) {
    if (const auto* variable = dyn_cast<VarDecl>(decl)) masks.consider(*variable);
  }
}

}  // namespace hipify::ast::worker
