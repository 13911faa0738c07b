// `verify --run`: the program under hipify-emulate, once for each width of wavefront.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hipify/verify.h"
#include "profile/settings.h"
#include "toolchain/source_map.h"

namespace hipify {

/// Beside this program, or on PATH. Throws a Failure if it is neither.
std::string findEmulator();

/// For each width that the target's GPUs have: the first among the settings', or the usual one.
/// Throws a Failure if the emulator has none of the target's.
std::vector<std::string> gpusOfEachWidth(const Settings& settings);

/// Links with `command`, which lacks only its output, and runs the result.
EmulatedRun linkAndRun(std::vector<std::string> command, const std::string& target,
                       const std::string& architecture, const RunOptions& options,
                       const SourceMap& sourceMap);

/// The lines on which the runs that ended well, and the expected output if there is one, disagree.
std::vector<OutputDifference> compareOutputs(const std::vector<EmulatedRun>& runs,
                                             const std::optional<std::string>& expected);

}  // namespace hipify
