#pragma once

#include <string>
#include <vector>

#include "helpers/fixtures.h"

namespace hipify::test {

/// `none`, and the folder of the installed CUDA toolkit if there is one.
std::vector<std::string> toolkits();

/// Options for a run with no toolkit.
Options withCasts();
Options withFixes();

/// A tree in `src`, translated into `out`.
class Port {
 public:
  Port(const Files& sources, Options options);

  void run();
  std::string output(const std::string& name) const { return scratch.read("out/" + name); }
  std::string compileErrors(const std::string& name) const;
  /// `file:line` of each finding of that check.
  std::vector<std::string> places(std::string_view check) const;

  Scratch scratch;
  Options options;
  TreeResult result;
};

/// Splits text with `@T@(x)` marks, as in launch_forms.h, into the text before and after casting.
std::pair<std::string, std::string> beforeAndAfter(std::string_view marked);

}  // namespace hipify::test
