// `verify --run`: the program under hipify-emulate, once for each width of wavefront.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hipify/verify.h"
#include "toolchain/source_map.h"

namespace hipify {

/// Beside this program, or on PATH. Throws a Failure if it is neither.
std::string findEmulator();

/// A GPU with 64 lanes and one with 32: the first of each among `wanted`, or the usual one.
std::vector<std::string> gpusOfBothWidths(const std::vector<std::string>& wanted);

/// Links with `command`, which lacks only its output, and runs the result.
EmulatedRun linkAndRun(std::vector<std::string> command, const std::string& architecture,
                       const RunOptions& options, const SourceMap& sourceMap);

/// The lines on which the runs that ended well, and the expected output if there is one, disagree.
std::vector<OutputDifference> compareOutputs(const std::vector<EmulatedRun>& runs,
                                             const std::optional<std::string>& expected);

}  // namespace hipify
