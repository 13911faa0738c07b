#pragma once

#include <string>

#include "driver/session.h"

namespace hipify::driver {

// `inputs` are objects, libraries and the linker's flags, in the command's order.

/// Makes the one object that holds the relocatable device code of all the inputs, as `-dlink` does.
void linkDeviceCode(const Session& session, const Words& inputs, const std::string& output);
void linkProgram(const Session& session, Words inputs, const std::string& output);
void makeArchive(const Session& session, const Words& inputs, const std::string& output);

}  // namespace hipify::driver
