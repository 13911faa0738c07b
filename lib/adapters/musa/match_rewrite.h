#pragma once

#include "source/python_module.h"
#include "support/data/node.h"

namespace hipify {

/// Adds what torch_musa's match_rewrite.py does to each file to the settings of
/// pytorch.musa.yaml. Returns whether it takes the script's rules as regular expressions.
bool readMatchRewrite(const python::Module& module, Node& settings);

}  // namespace hipify
