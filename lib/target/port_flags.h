#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "profile/settings.h"
#include "target/compile_commands.h"

namespace hipify {

/// The target's parts/verify.TARGET.yaml, with the profile's `verify` in its place or over it.
Node toolchainSettings(const Settings& settings);

/// A compile command's flags, with the folders and macros of `-I`, `-D` and `-U`.
CompileFlags withSettings(CompileFlags flags, const Settings& settings);

/// What every build of ported code needs, whichever tool runs the compiler. Knowing it takes no
/// toolkit, so converted build files get the same flags as `verify`, `--repair` and hipify-nvcc.
class PortFlags {
 public:
  explicit PortFlags(const Settings& settings);

  /// Takes up the project's own switch for the target, such as USE_HIP, if a finding names one.
  void addSwitches(const std::vector<Finding>& findings);

  /// Adds the folders of Python's headers and of the profile's `python-packages`, such as torch.
  /// It asks the `python3` on PATH, and adds nothing if there is none.
  void findPackages(const Settings& settings);

  /// `NAME` or `NAME=VALUE`, for host and GPU sources alike.
  const std::vector<std::string>& defines() const { return defines_; }
  /// Absolute. The toolkit's own folder is not among them.
  const std::vector<std::string>& includeDirs() const { return includeDirs_; }
  /// `wanted`, such as `gnu++14`, raised to the oldest C++ that the target's headers take.
  /// Empty gives that standard, and a standard of C stays as it is.
  std::string standard(std::string_view wanted = {}) const;

 private:
  std::vector<std::string> defines_;
  std::vector<std::string> includeDirs_;
  std::string oldestStandard_;
};

}  // namespace hipify
