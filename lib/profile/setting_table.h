// What settings.def says of each setting, for the code that treats all of them alike.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/settings.h"
#include "support/data/node.h"

namespace hipify {

enum class SettingType {
  Flag,
  Text,
  Path,      ///< Relative to the file that sets it.
  Release,   ///< Such as `6.4`.
  CudaArch,  ///< Such as `sm_80`.
  Launch,
  Place,
  List,  ///< Options add to the profile's, as they do for the next two.
  Paths,
  Macros,         ///< Each starts with a macro's name.
  Selection,      ///< A list that options replace.
  Architectures,  ///< The same, and one value may name several.
  Structure,      ///< Any YAML, which its user checks.
};

/// Who acts on an option, beside a profile that refers to it and a reader that asks for it.
enum class ReadBy {
  Engine,    ///< Every command.
  Writer,    ///< Every command that writes outputs.
  Tables,    ///< Tables with rows for it.
  Analysis,  ///< Checks, the target's compiler, and the passes of a profile that is not
             ///< `text-only`.
  Compiler,  ///< The target's compiler. Profiles pass it to the AST pass.
  AstPass,   ///< Nobody. Profiles pass it to the AST pass.
  Profile,   ///< Nobody.
};

struct SettingRow {
  SettingInfo info;
  SettingType type;
  ReadBy readBy = ReadBy::Engine;
};

std::span<const SettingRow> settingRows();

/// Null for a setting that a profile declares for itself.
const SettingRow* findSetting(std::string_view key);

/// A map of every setting to its default.
Node defaultSettings();

/// The keys among `values` that hold paths: by their type, or by the profile's `path-settings`.
std::vector<std::string> pathSettingsOf(const Node& values);

/// `NAME` of `NAME=VALUE` or `NAME(x)=VALUE`.
std::string_view macroNameOf(std::string_view definition);

}  // namespace hipify
