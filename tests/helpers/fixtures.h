#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/translate.h"

namespace hipify::test {

using Files = std::map<std::string, std::string>;

/// A folder that is removed at the end of the test.
class Scratch {
 public:
  explicit Scratch(const Files& files = {});
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(std::string_view name = "") const;
  void write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  bool exists(std::string_view name) const;
  /// Every file below a folder, apart from state folders.
  Files files(std::string_view folder = "") const;

 private:
  std::string root_;
};

/// Translates a buffer, and checks that translating the result again changes nothing.
Translation translation(std::string_view text, Options options = {},
                        std::string_view path = "in.cu");
/// The same, with only the given passes (a YAML list).
std::string afterPasses(std::string_view passes, std::string_view text,
                        std::string_view path = "in.cu");

/// Runs `translateTree`, and fails the test on an error. The target defaults to rocm.
TreeResult translated(Options options);

/// The `check` of each finding that translation does not handle.
std::vector<std::string> checksOf(const std::vector<Finding>& findings);

struct ProgramResult {
  int status;
  std::string out;
  std::string error;
};
/// The first argument is looked up on PATH.
ProgramResult runProgram(const std::vector<std::string>& arguments);

std::string sourcePath(std::string_view relative);
std::string builtProgram(std::string_view name = "hipify-cpp");

/// The folder of a real input that tools/scripts/get-test-input knows, fetched on first use.
std::string realInput(const std::string& name);

/// Clang's errors for a HIP file, on host and device. Empty if it passes the syntax check.
std::string hipSyntaxErrors(const std::string& file,
                            const std::vector<std::string>& flags = {"--offload-arch=gfx90a"});

}  // namespace hipify::test
