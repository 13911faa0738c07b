#include "check/catalogue.h"

#include <algorithm>

namespace hipify {
namespace {

using enum Level;

constexpr CheckInfo kChecks[] = {
    {"unsupported-name", Error, "A CUDA name that the chosen release has no counterpart for"},
    {"unsupported-header", Error, "A CUDA header that the chosen release has no counterpart for"},
    {"unmapped-name", Error, "A CUDA name or header that the project's own table lacks"},
    {"unmapped-in-macro", Warning, "Such a name in a macro, which may never be expanded"},
    {"unknown-name", Warning, "A call that looks like CUDA's, which no table or header knows"},
    {"deprecated-name", Note, "A name whose counterpart is deprecated, or goes in a later release"},
    {"experimental-name", Note, "A name whose counterpart is experimental"},
    {"inline-ptx", Error, "Inline PTX assembly"},
    {"nvidia-feature", Error, "Tensor cores, clusters and other hardware that only NVIDIA has"},
    {"device-launch", Error, "A kernel launched from device code"},
    {"device-call", Error, "A call of the runtime or of a library in device code"},
    {"warp-mask", Error, "A 32-bit lane mask, where warps are wider"},
    {"narrow-ballot", Error, "A ballot cut to 32 bits, where warps are wider"},
    {"lane-shift", Warning, "A 32-bit 1 shifted by a lane number"},
    {"warp-literal", Warning, "A literal warp width beside warp-wide operations"},
    {"warp-function", Note, "A warp function that a support header keeps at 32 lanes"},
    {"warp-size", Warning, "The GPU's own warp width beside code that is kept at 32 lanes"},
    {"arch-test", Warning, "A test of __CUDA_ARCH__"},
    {"version-test", Warning, "A test of a CUDA or library version"},
    {"capability-test", Warning, "A run-time test of the compute capability"},
    {"launch-bounds", Warning, "A second argument of __launch_bounds__"},
    {"pasted-name", Warning, "A CUDA name built with ##, which translation cannot see"},
    {"name-in-string", Warning, "A CUDA name, library or kernel in a string"},
    {"stale-output", Error, "A committed output that is not what its source translates to"},
    {"edited-output", Error, "A committed output that was edited by hand"},
    {"call-arguments", Error, "A call whose counterpart takes other arguments"},
    {"redefinition", Error, "An operator or helper function that the target defines too"},
    {"merged-overloads", Error, "Two overloads whose parameter types become the same"},
    {"launch-dimensions", Error, "A uint3 as the grid or block of a launch"},
    {"array-initializer", Error, "An initializer for an array of variable length"},
    {"case-label", Warning, "Two case labels that become one value"},
    {"unclosed-launch", Error, "A launch whose <<< is never closed"},
    {"lane-mask", Warning, "With --ast: a variable that holds a lane mask in 32 bits"},
    {"static-cast", Warning, "With --static-casts: a launch argument that could not be cast"},
    {"own-name", Warning, "With --ast: a name that may be CUDA's or the project's"},
    {"half2-member", Warning, "With --ast: a half2 member whose fix suits only some uses"},
    {"vector-conversion", Warning, "With --ast: a conversion whose fix suits only some uses"},
    {"ast-parse", Warning, "With --ast: a file on which Clang crashed or timed out"},
    {"bad-suppression", Warning, "A suppression comment that is malformed or names no check"},
};

}  // namespace

std::span<const CheckInfo> knownChecks() { return kChecks; }

const CheckInfo* findCheck(std::string_view name) {
  const CheckInfo* check = std::ranges::find(kChecks, name, &CheckInfo::name);
  return check == std::end(kChecks) ? nullptr : check;
}

std::vector<std::string> checkNames() {
  std::vector<std::string> names;
  for (const CheckInfo& check : kChecks) names.emplace_back(check.name);
  return names;
}

}  // namespace hipify
