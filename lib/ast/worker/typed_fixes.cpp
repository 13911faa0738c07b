// Fixes and remarks that turn on the type of one expression, or on the side that runs it.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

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

void checkDeviceCall(Unit& unit, const Call& call) {
  const FixRules& rules = unit.setup.rules;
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

}  // namespace

void findTypedFixes(Unit& unit) {
  const FixRules& rules = unit.setup.rules;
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

}  // namespace hipify::ast::worker
