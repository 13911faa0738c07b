#pragma once

#include <string_view>

#include "support/data/node.h"

namespace hipify {

/// The rule of the `text` pass that does on one line what Python's `re.sub` does. What RE2 cannot
/// express throws a Failure that names `origin`.
Node ruleOfSubstitution(std::string_view pattern, std::string_view replacement,
                        const Node::Origin& origin);

}  // namespace hipify
