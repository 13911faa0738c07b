#include "rewrite/compat/warp_size.h"

#include <algorithm>
#include <set>

#include "source/cuda_facts.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "warp-size";

bool callsNativeWarpFunctions(const Source& source, const Supplies& supplies) {
  return std::ranges::any_of(source.tokens.passing(supplies.filter()), [&](size_t index) {
    return supplies.isWarpFunction(source.tokens[index].text) &&
           source.dialects().at(index) == Dialect::Target;
  });
}

/// Such code works at the target's own width, and the project's kernels may count on that.
bool hasNativeWarpCode(const Source& source, const Supplies& supplies) {
  const std::string key = cat("native warp code ", uintptr_t(&supplies));
  const auto hasIt = [&](const Header& header) {
    return source.factOf(
        header, key, [&](const Source& one) { return callsNativeWarpFunctions(one, supplies); });
  };
  return callsNativeWarpFunctions(source, supplies) || !source.headersWhere(key, hasIt).empty();
}

}  // namespace

WarpSize::WarpSize(const Node& settings)
    : name_(settings["name"].text()), constant_(settings["constant"].text()) {
  settings.allowKeys({"name", "constant", "signs", "host-queries", "whole-wavefront"});
}

std::vector<size_t> WarpSize::builtInUses(Draft& draft) const {
  const Source& source = draft.source();
  const Tokens& tokens = source.tokens;
  std::vector<size_t> uses;
  for (const size_t use : tokens.find(name_)) {
    if (isMemberName(tokens, use) || draft.isKept(tokens[use].begin) ||
        source.conditionals().testAt(use) != nullptr || source.declarations().at(use) != nullptr ||
        source.dialects().at(use) != Dialect::Shared)
      continue;
    const Declaration* declaration = source.declarations().lookUp(use);
    if (declaration == nullptr || !declaration->isLocal()) uses.push_back(use);
  }
  return uses;
}

bool WarpSize::mayMeanAnother(const Source& source, size_t use) const {
  const auto isGlobal = [](const Source&, const Declaration& one) { return one.isGlobal(); };
  const auto isMember = [](const Source&, const Declaration& one) {
    return one.scope == ScopeKind::Class && !one.isLocal();
  };
  return source.tokens[use + 1].is("=") || source.projectDeclares(name_, "global", isGlobal) ||
         (source.scopes().at(use).seesMembers && source.projectDeclares(name_, "member", isMember));
}

/// Whether a constant at the top of the function can hide the built-in variable, which spares the
/// file a support header.
bool WarpSize::canHideIn(const Source& source, const Scope* function) const {
  return function != nullptr && !source.tokens[function->open].inDirective &&
         source.conditionals().branchAt(function->open) ==
             source.conditionals().branchAt(function->close) &&
         std::ranges::none_of(source.declarations().of(name_), [&](const Declaration* one) {
           return function->head <= one->name && one->name < function->close;
         });
}

void WarpSize::pin(Draft& draft, const Supplies& supplies, bool hasWarpFunctions) const {
  const Source& source = draft.source();
  const std::vector<size_t> uses = name_.empty() ? std::vector<size_t>() : builtInUses(draft);
  // Only a GPU's compiler has the variable, but a macro may be expanded anywhere.
  const auto isInMacro = [&](size_t use) { return source.tokens[use].inDirective; };
  if (uses.empty() ||
      !(source.isDeviceSource() || hasWarpFunctions ||
        !source.platform().isHostSource(draft.file().path) || std::ranges::any_of(uses, isInMacro)))
    return;

  const bool isNative = hasNativeWarpCode(source, supplies);
  std::set<const Scope*> hidden;
  for (const size_t use : uses) {
    const Token token = source.tokens[use];
    const Scope* function = source.scopes().at(use).function;
    if (isNative || mayMeanAnother(source, use)) {
      if (!hasWarpFunctions) continue;
      draft.report(token.begin,
                   {.check = "warp-size",
                    .message = cat('\'', name_,
                                   "' is kept, because the project declares that name or has warp "
                                   "code of its own for this target; beside translated warp "
                                   "functions, write ",
                                   constant_),
                    .subject = name_});
    } else if (hasWarpFunctions || source.tokens[use - 1].is("::") ||
               !(hidden.contains(function) || canHideIn(source, function))) {
      draft.replace(token, constant_, kRule);
    } else if (hidden.insert(function).second) {
      draft.insert(source.tokens[function->open].end(),
                   cat(" constexpr int ", name_, " = ", kCudaLanes, ';'), kRule);
    }
  }
}

}  // namespace hipify
