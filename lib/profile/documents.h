#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/data/node.h"

namespace hipify {

/// mappings/projects/NAME.TARGET.yaml, else mappings/projects/NAME.yaml.
std::optional<Node> builtInDocument(std::string_view name, std::string_view target);

/// The profiles that users may name for a target.
std::vector<std::string> builtInProfileNames(std::string_view target);

/// Replaces each `$name` with that setting, drops the list items whose `when` is false, and
/// splices in the parts that `use` names. `literal` settings are data, and are not searched.
/// `referenced` gains the names that the engine's own settings refer to, at any remove.
Node expandSettings(const Node& settings, const std::vector<std::string>& literal,
                    std::set<std::string>* referenced = nullptr);
/// The same for one setting.
Node expandSetting(const Node& settings, const std::string& name);

}  // namespace hipify
