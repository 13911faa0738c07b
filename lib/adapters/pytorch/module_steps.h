#pragma once

#include "source/python_module.h"

namespace hipify {

/// mappings/projects/parts/pytorch-module.yaml reproduces the steps of hipify_python.py as we know
/// them. This fails, naming the line, if the module has another step or another rule for paths.
void expectKnownSteps(const python::Module& hipifyPython);

}  // namespace hipify
