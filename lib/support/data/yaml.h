#pragma once

#include <string>
#include <string_view>

#include "support/data/node.h"

namespace hipify {

/// Parses one YAML document. Duplicate keys, and input past the limits, are refused.
Node parseYaml(std::string_view text, const std::string& fileName);
Node readYaml(const std::string& path);

std::string toYaml(const Node& node);

}  // namespace hipify
