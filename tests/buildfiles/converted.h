#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {

struct Converted {
  Files files;
  std::vector<std::string> warnings;  ///< `LINE:COLUMN SUBJECT`
  bool failed = false;
};

inline Converted convertedOnce(const Files& files, Options options) {
  const Scratch scratch;
  for (const auto& [name, text] : files) scratch.write("src/" + name, text);
  options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  options.buildFiles = true;
  const TreeResult result = translated(options);
  Converted converted{scratch.files("out"), {}, !result.succeeded()};
  for (const Finding& finding : result.findings) {
    if (finding.level != Level::Note)
      converted.warnings.push_back(cat(finding.line, ':', finding.column, ' ', finding.subject));
  }
  return converted;
}

/// Also checks that a second conversion changes nothing.
inline Converted converted(const Files& files, const Options& options = {}) {
  Converted first = convertedOnce(files, options);
  EXPECT_EQ(convertedOnce(first.files, options).files, first.files);
  return first;
}

}  // namespace hipify::test
