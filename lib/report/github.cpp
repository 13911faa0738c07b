// GitHub Actions' workflow commands, which show a finding beside its line.

#include <array>

#include "hipify/check.h"
#include "support/text.h"

namespace hipify {
namespace {

std::string escapedData(std::string_view text) {
  return replaceAll(replaceAll(replaceAll(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string escapedProperty(std::string_view text) {
  return replaceAll(replaceAll(escapedData(text), ":", "%3A"), ",", "%2C");
}

}  // namespace

std::string toGithubAnnotations(const CheckResult& result) {
  std::string text;
  for (const CheckFinding& finding : result.findings) {
    // GitHub shows few annotations, so they are kept for what needs a person.
    if (finding.handled) continue;
    text += cat("::", std::array{"notice", "warning", "error"}[size_t(finding.level)],
                " file=", escapedProperty(finding.path));
    if (finding.line != 0) text += cat(",line=", finding.line, ",col=", finding.column);
    text +=
        cat(",title=", escapedProperty(cat(finding.check, " (", join(finding.targets, ", "), ')')),
            "::", escapedData(finding.message), '\n');
  }
  return text;
}

}  // namespace hipify
