#pragma once

#include <string>

#include "support/data/node.h"

namespace hipify {

/// The settings of pytorch.musa.yaml, from the cuda_porting.py and match_rewrite.py in `folder`.
Node readPortingScript(const std::string& folder);

}  // namespace hipify
