#include "rewrite/compat/differences.h"

#include <llvm/ADT/STLExtras.h>

#include "findings/registry.h"
#include "source/calls.h"

namespace hipify {

Differences::Differences(const Node& settings) {
  for (const Node& entry : settings["differences"].items()) {
    entry.allowKeys(
        {"names", "check", "message", "unless-header", "members-only", "template-arguments"});
    entry.required("check").choice(checkNames());
    add(entry.required("names").texts(),
        {entry["check"].text(), entry.required("message").text(), entry["unless-header"].text(),
         entry["members-only"].flag(),
         entry.has("template-arguments") ? entry["template-arguments"].number() : 0});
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

void Differences::report(Draft& draft, const std::vector<std::string>& files,
                         bool hasWarpFunctions) const {
  const Source& source = draft.source();
  for (const size_t index : source.tokens.passing(filter_)) {
    const Token token = source.tokens[index];
    const bool isMember = source.tokens[index - 1].isOneOf(".", "->");
    for (const auto& [name, difference] : llvm::make_range(byName_.equal_range(token.text))) {
      if (isMember != difference.membersOnly ||
          (difference.besideWarpFunctionsOnly && !hasWarpFunctions) ||
          countTemplateArguments(source.tokens, index) < difference.templateArguments ||
          llvm::is_contained(files, difference.unlessHeader) ||
          source.dialects().at(index) != Dialect::Shared ||
          (!isMember && source.projectDeclares(name)))
        continue;
      draft.report(token.begin, {.check = difference.check,
                                 .message = cat('\'', name, "' ", difference.message),
                                 .subject = name});
    }
  }
}

}  // namespace hipify
