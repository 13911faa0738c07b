#pragma once

#include <span>

#include "source/python_module.h"
#include "support/data/node.h"

namespace hipify {

/// The definitions of hipify_python.py that the profile imitates, and that are not as any release
/// in parts/pytorch-code.yaml has them: a list of `{path, line, message}`.
/// The tests of `guards` are read as data, and so may be anything.
Node findUnknownCode(const python::Module& hipifyPython,
                     std::span<const python::Statement* const> guards);

}  // namespace hipify
