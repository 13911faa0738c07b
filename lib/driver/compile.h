#pragma once

#include <string>

#include "driver/session.h"

namespace hipify::driver {

/// Translates a source and makes of it what the command asks for, or an object if that is to be
/// linked. With no `output`, text goes to the standard output.
void compile(const Session& session, const Invocation::Input& source, const std::string& output);

}  // namespace hipify::driver
