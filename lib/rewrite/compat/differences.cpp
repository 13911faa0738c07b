#include "rewrite/compat/differences.h"

#include <algorithm>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "findings/registry.h"
#include "source/calls.h"

namespace hipify {
namespace {

size_t numberOr0(const Node& entry, std::string_view key) {
  return entry.has(key) ? entry[key].number() : 0;
}

Liveness livenessAt(const Source& source, size_t capability) {
  return source.liveness(
      {Configuration::Kind::Ported, /*isDevicePass=*/true, unsigned(capability)});
}

bool takesOtherCodeAt(const Source& source, size_t token, size_t capability) {
  const Branch* test = source.conditionals().testAt(token);
  if (test == nullptr) return false;
  const Liveness chosen = livenessAt(source, 0);
  const Liveness other = livenessAt(source, capability);
  return std::ranges::any_of(test->chain->branches, [&](const Branch* branch) {
    return chosen.isSelected(*branch) != Truth::False && other.isSelected(*branch) == Truth::False;
  });
}

/// Points to the last branch of the `#if` around the token, if that does without the name.
std::string ownFallback(Draft& draft, size_t token) {
  const Tokens& tokens = draft.tokens();
  const Branch* branch = draft.source().conditionals().branchAt(token);
  if (branch == nullptr) return {};
  const Branch* last = branch->chain->branches.back();
  if (last->directive.name != "else" || last->tokens.empty() ||
      contains(tokens.textOf(last->tokens), tokens[token].text))
    return {};
  return cat("; the #else at line ",
             draft.originalPosition(tokens[last->directive.first].begin).line,
             " does without it, and may serve better");
}

}  // namespace

Differences::Differences(const Node& settings) {
  for (const Node& entry : settings["differences"].items()) {
    entry.allowKeys({"names", "check", "message", "unless-header", "members-only",
                     "template-arguments", "with-header", "only-with", "below-capability",
                     "differs-at"});
    entry.required("check").choice(checkNames());
    add(entry.required("names").texts(),
        {.check = entry["check"].text(),
         .message = entry.required("message").text(),
         .unlessHeader = entry["unless-header"].text(),
         .membersOnly = entry["members-only"].flag(),
         .templateArguments = numberOr0(entry, "template-arguments"),
         .withHeader = entry["with-header"].text(),
         .onlyWith = entry["only-with"].texts(),
         .belowCapability = numberOr0(entry, "below-capability"),
         .differsAt = numberOr0(entry, "differs-at")});
  }

  const Node& warpSize = settings["warp-size"];
  Difference width{.check = "warp-size", .besideWarpFunctionsOnly = true};
  width.message =
      "spans the whole wavefront unless it is given a width, but the translated kernels count in "
      "warps of 32 lanes";
  add(warpSize["whole-wavefront"].texts(), width);
  width.message =
      cat("gives the GPU's own width, which may be 64, but the translated kernels count ",
          "in warps of ", warpSize["constant"].text(), " (32) lanes");
  add(warpSize["host-queries"].texts(), width);
  width.membersOnly = true;
  if (warpSize.has("host-queries")) add({warpSize["name"].text()}, width);
}

void Differences::add(const std::vector<std::string>& names, const Difference& difference) {
  for (const std::string& name : names) {
    byName_.emplace(name, difference);
    filter_.add(name);
  }
}

bool Differences::applies(Draft& draft, const Difference& difference, size_t token) {
  const Source& source = draft.source();
  const bool isMember = source.tokens[token - 1].isOneOf(".", "->");
  return isMember == difference.membersOnly &&
         countTemplateArguments(source.tokens, token) >= difference.templateArguments &&
         (difference.belowCapability == 0 ||
          llvm::is_contained(source.platform().newerCapabilities(), difference.belowCapability)) &&
         (difference.onlyWith.empty() || containsAny(draft.text(), difference.onlyWith)) &&
         source.dialects().at(token) == Dialect::Shared &&
         (isMember || !source.projectDeclares(source.tokens[token].text)) &&
         (difference.differsAt == 0 || takesOtherCodeAt(source, token, difference.differsAt));
}

void Differences::report(Draft& draft, const std::vector<std::string>& files,
                         bool hasWarpFunctions) const {
  const Source& source = draft.source();
  std::set<const Difference*> said;
  for (const size_t index : source.tokens.passing(filter_)) {
    const Token token = source.tokens[index];
    for (const auto& [name, difference] : llvm::make_range(byName_.equal_range(token.text))) {
      if (said.contains(&difference) || (difference.besideWarpFunctionsOnly && !hasWarpFunctions) ||
          llvm::is_contained(files, difference.unlessHeader) ||
          (!difference.withHeader.empty() && !llvm::is_contained(files, difference.withHeader)) ||
          !applies(draft, difference, index))
        continue;
      // What is said of a header is said once.
      if (!difference.withHeader.empty()) said.insert(&difference);
      const bool isNote = findCheck(difference.check)->level == Level::Note;
      draft.report(token.begin,
                   {.level = isNote ? Level::Note : Level::Warning,
                    .check = difference.check,
                    .message = cat('\'', name, "' ", difference.message, ownFallback(draft, index)),
                    .subject = name,
                    .handled = isNote});
    }
  }
}

}  // namespace hipify
