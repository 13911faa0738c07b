// `target-switch` warns that the build must define a macro such as USE_ROCM. Where the branch for
// CUDA includes one of CUDA's headers, the file cannot compile without it.

#include "check/context.h"

namespace hipify {
namespace {

bool testsOnly(const Tokens& tokens, const Chain& chain, std::string_view macro) {
  for (const Branch* branch : chain.branches) {
    for (size_t i = branch->condition().first; i < branch->condition().last; ++i) {
      if (!tokens[i].isOneOf(macro, "defined", "!", "(", ")")) return false;
    }
  }
  return true;
}

}  // namespace

void checkUnsetSwitch(CheckContext& context) {
  const std::vector<Finding>& findings = context.draft.findings();
  const auto warning = std::ranges::find(findings, "target-switch", &Finding::check);
  if (warning == findings.end()) return;
  const std::string macro = warning->subject;
  const Source& source = context.source;
  for (const Include& include : context.tokens.includes()) {
    const Branch* branch = source.conditionals().branchAt(include.directive.first);
    if (branch == nullptr || source.dialects().of(branch) != Dialect::Cuda ||
        !testsOnly(context.tokens, *branch->chain, macro))
      continue;
    const Dictionary::HeaderEntry entry = context.platform.findHeader(include.name);
    if (entry.row == nullptr || entry.to == include.name ||
        context.draft.includes().hidesToolkit(include.name, include.quoted))
      continue;
    return context.draft.reportEvenIfKept(
        context.tokens[branch->chain->tokens().first].begin,
        {.check = "unset-switch",
         .message = cat("without -D", macro, ", the compiler looks for '", include.name,
                        "'; give that flag to the build, and to hipify-cpp too"),
         .subject = macro});
  }
}

}  // namespace hipify
