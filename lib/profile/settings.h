// The settings of a run as typed values. settings.def declares them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hipify/options.h"
#include "support/data/node.h"

namespace hipify {

enum class OutputPlace { Mirror, Beside };

/// The value of each `SettingType`.
namespace setting {
using Flag = bool;
using Text = std::string;
using Path = std::string;
using Release = std::string;
using CudaArch = std::string;
using Launch = LaunchStyle;
using Place = OutputPlace;
using List = std::vector<std::string>;
using Paths = List;
using Macros = List;
using Selection = List;
using Architectures = List;
using Structure = Node;
}  // namespace setting

struct Settings {
  /// The defaults.
  Settings();
  /// Fails at the first value that does not fit its type. No `$name` may be left in `expanded`.
  explicit Settings(Node expanded);

  /// As `__CUDA_ARCH__` has it: 700 for sm_70.
  unsigned computeCapability() const;

  const Node& operator[](std::string_view key) const { return values[key]; }

  /// Every setting by its key, with those that the profile declares for itself.
  Node values;

#define SETTING(Type, member, ...) setting::Type member;
#include "profile/settings.def"
};

/// Fails unless the text is empty or a release such as `6.4`.
std::string readRelease(const Node& node);

}  // namespace hipify
