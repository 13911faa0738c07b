#include "support/search/regex.h"

#include "support/limits.h"
#include "support/text.h"

namespace hipify {

std::unique_ptr<const RE2> compileRegex(const Node& pattern) {
  if (pattern.text().size() > kMaxRegexBytes) {
    pattern.fail(
        cat("the regular expression is longer than the limit of ", kMaxRegexBytes, " bytes"));
  }
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  auto regex = std::make_unique<const RE2>(pattern.text(), options);
  if (!regex->ok()) pattern.fail(cat("not an RE2 regular expression: ", regex->error()));
  return regex;
}

}  // namespace hipify
