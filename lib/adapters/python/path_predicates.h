#pragma once

#include <span>
#include <string_view>

#include "source/python_module.h"
#include "support/data/node.h"

namespace hipify {

/// Turns a function such as `is_pytorch_file(rel_filepath)` into a path condition.
Node conditionOfFunction(const python::Module& module, std::string_view function);

/// Turns an expression that tests a path, or the `part` of it in `variable`, into a path condition.
Node conditionOfTest(const python::Module& module, std::span<const python::Token> test,
                     std::string_view variable, std::string_view part = "path");

}  // namespace hipify
