#pragma once

#include <span>
#include <string>
#include <string_view>

#include "hipify/options.h"

#pragma GCC visibility push(default)
namespace hipify {

enum class SettingKind { Flag, Value, List, Structure };

/// A setting that every profile has. docs/settings.md lists them.
struct SettingInfo {
  std::string_view name;  ///< Its key in a profile.
  SettingKind kind;
  std::string_view defaultValue;  ///< Empty: nothing, or an empty list.
  std::string_view flag;          ///< Such as `--mapping`. Empty if only `--set` reaches it.
  /// Stands for a value in help: `DIR`, `DIR...` if one flag takes several, or `keep|macro`.
  std::string_view placeholder;
  std::string_view section;
  std::string_view help;
};

std::span<const SettingInfo> knownSettings();

/// Does to `options` what the setting's flag does: a list gains the value, and any other setting
/// takes it. A bad name or value is reported by the call that is given these options.
void setOption(Options& options, std::string_view name, const std::string& value);

}  // namespace hipify
#pragma GCC visibility pop
