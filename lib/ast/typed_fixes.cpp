// Fixes and remarks that turn on the type of one expression, or on the side that runs it.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/unit.h"

namespace hipify::ast {
namespace {

using namespace clang;
using semantic::Fix;
using semantic::Span;

Span at(const Span& span, int64_t offset) { return {span.file, offset, offset}; }

// A template or macro may also be used with another type, so each use of such a name votes.
void fixMember(Unit& unit, const Node& node, const llvm::StringSet<>& memberNames) {
  const auto& expr = *cast<MemberExpr>(node.expr);
  const auto* field = dyn_cast<FieldDecl>(expr.getMemberDecl());
  if (!field || !memberNames.contains(field->getName())) return;
  const auto& members = unit.setup.rules.members;
  const NamedDecl* type = field->getParent()->getTypedefNameForAnonDecl();
  if (!type) type = field->getParent();
  const auto rule = members.find((type->getName() + "::" + field->getName()).str());
  const bool applies = rule != members.end() && !unit.sources.isOwn(field->getLocation());
  if (!applies && !node.instantiated && !expr.getMemberLoc().isMacroID()) return;
  const std::optional<Span> span = unit.sources.spelling(expr.getMemberLoc());
  if (!span) return;
  Fix fix{.rule = "half2-member", .subject = *span};
  if (applies) fix.edits.push_back({*span, rule->second});
  unit.response.fixes.push_back(std::move(fix));
}

bool namesKernel(const Expr& argument) {
  const Expr* bare = argument.IgnoreParenImpCasts();
  const QualType type = bare->getType();
  return type->isFunctionType() || type->isFunctionPointerType() ||
         type->isSpecificPlaceholderType(BuiltinType::Overload) || isa<OverloadExpr>(bare);
}

void fixKernelPointer(Unit& unit, const Call& call) {
  const auto& functions = unit.setup.rules.kernelPointers;
  const auto rule = functions.find(call.name.str());
  if (rule == functions.end() || static_cast<size_t>(rule->second) >= call.arguments.size()) return;
  const Expr& argument = *call.arguments[rule->second];
  if (!namesKernel(argument)) return;
  const std::optional<Span> span = unit.sources.covering(argument.getSourceRange());
  // The macro that holds the call may use its parameter in other ways too.
  const SourceManager& manager = unit.sources.manager();
  if (!span || manager.isMacroBodyExpansion(call.location)) return;
  unit.response.fixes.push_back(
      {.rule = "kernel-pointer",
       .subject = *span,
       .edits = {{at(*span, span->begin), "reinterpret_cast<const void*>("},
                 {at(*span, span->end), ")"}}});
}

// The value that a constructor or conversion operator converts, or null.
const Expr* convertedValue(const Expr& expr) {
  if (const auto* built = dyn_cast<CXXConstructExpr>(&expr)) {
    const unsigned count = built->getNumArgs();
    const bool one = count == 1 || (count > 1 && isa<CXXDefaultArgExpr>(built->getArg(1)));
    return one && !built->getConstructor()->isCopyOrMoveConstructor() ? built->getArg(0) : nullptr;
  }
  const auto* call = dyn_cast<CXXMemberCallExpr>(&expr);
  const bool converts = call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl());
  return converts ? call->getImplicitObjectArgument() : nullptr;
}

// A conversion that CUDA's types have and the target's lack is written out.
void fixConversion(Unit& unit, const Node& node) {
  const Expr* value = convertedValue(*node.expr);
  const CXXRecordDecl* to = value ? node.expr->getType()->getAsCXXRecordDecl() : nullptr;
  if (!to || unit.sources.isOwn(to->getLocation())) return;
  const CXXRecordDecl* from = value->getType()->getAsCXXRecordDecl();
  const auto& conversions = unit.setup.rules.conversions;
  const auto rule =
      from ? conversions.find((from->getName() + " " + to->getName()).str()) : conversions.end();
  if (rule == conversions.end() && !node.instantiated) return;
  const std::optional<Span> span = unit.sources.span(value->getBeginLoc(), value->getEndLoc());
  if (!span) return;
  Fix& fix = unit.response.fixes.emplace_back(Fix{.rule = "vector-conversion", .subject = *span});
  if (rule == conversions.end()) return;
  const auto written = [&](StringRef name) {
    return llvm::join(llvm::split(rule->second, '@'), name);
  };
  const StringRef text(unit.sources.manager().getCharacterData(value->getBeginLoc()),
                       span->end - span->begin);
  if (value->getBeginLoc() == value->getEndLoc() && !llvm::is_contained(unit.setup.names, text)) {
    fix.edits = {{*span, written(text)}};
  } else {  // It must be evaluated once.
    fix.edits = {{at(*span, span->begin), "[](auto v) { return " + written("v") + "; }("},
                 {at(*span, span->end), ")"}};
  }
}

void remark(Unit& unit, const char* rule, SourceLocation location, const llvm::Twine& message) {
  if (const std::optional<Span> span = unit.sources.place(location)) {
    unit.response.remarks.push_back({rule, *span, message.str()});
  }
}

void checkDeviceCall(Unit& unit, const Call& call) {
  const semantic::FixRules& rules = unit.setup.rules;
  const auto isPrefix = [&](StringRef prefix) {
    StringRef rest = call.name;
    return rest.consume_front(prefix) && !rest.empty() && llvm::isUpper(rest.front());
  };
  if (llvm::any_of(rules.hostOnlyPrefixes, isPrefix)) {
    remark(unit, "device-call", call.location,
           "'" + call.name + "' is called from device code, where the target does not have it");
  }
}

void checkDeviceLaunches(Unit& unit) {
  for (const auto& [id, launch] : llvm::enumerate(unit.watcher.launches())) {
    const TypedefNameDecl* marker = unit.facts.probes.lookup(scopeProbe(id));
    for (const DeclContext* scope = marker ? marker->getDeclContext() : nullptr; scope;
         scope = scope->getParent()) {
      if (!runsOnlyOnDevice(dyn_cast<FunctionDecl>(scope))) continue;
      remark(unit, "device-launch", launch.chevrons,
             "a kernel is launched from device code, which the target cannot do; launch it from "
             "the host");
      break;
    }
  }
}

// Lane masks that are held in 32 bits, where the target's warp functions take and give 64.
// A holder is widened if it is only ever passed as a mask: arithmetic on it assumes 32 lanes.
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
  const semantic::FixRules& rules_;
  llvm::DenseMap<SourceLocation, std::vector<Span>> masks_;
};

}  // namespace

void findTypedFixes(Unit& unit) {
  const semantic::FixRules& rules = unit.setup.rules;
  llvm::StringSet<> memberNames;
  for (const auto& [member, text] : rules.members) {
    memberNames.insert(StringRef(member).rsplit("::").second);
  }
  for (const Node& node : unit.facts.nodes) {
    if (isa<MemberExpr>(node.expr)) fixMember(unit, node, memberNames);
    fixConversion(unit, node);
    const std::optional<Call> call = asLibraryCall(*node.expr, unit.sources);
    if (call) fixKernelPointer(unit, *call);
    if (call && runsOnlyOnDevice(node.function)) checkDeviceCall(unit, *call);
  }
  if (rules.deviceLaunches) checkDeviceLaunches(unit);
}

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

}  // namespace hipify::ast
