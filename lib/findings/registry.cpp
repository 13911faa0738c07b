#include "findings/registry.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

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
    {"matrix-cores", Note, "A matrix product that is ported without the GPU's matrix cores"},
    {"lockstep-wait", Warning, "A wait that may be for other lanes of the same wavefront"},
    {"device-launch", Error, "A kernel launched from device code"},
    {"device-call", Error, "A call of the runtime or of a library in device code"},
    {"warp-mask", Error, "A 32-bit lane mask, where warps are wider"},
    {"narrow-ballot", Error, "A ballot cut to 32 bits, where warps are wider"},
    {"lane-shift", Warning, "A 32-bit 1 shifted by a lane number"},
    {"warp-literal", Warning, "A literal warp width beside warp-wide operations"},
    {"warp-function", Note, "A warp function that a support header keeps at 32 lanes"},
    {"warp-size", Warning, "The GPU's own warp width beside code that is kept at 32 lanes"},
    {"other-meaning", Warning,
     "A name that the target has too, and that gives other answers there"},
    {"arch-test", Warning, "A test of __CUDA_ARCH__"},
    {"version-test", Warning, "A test of a CUDA or library version"},
    {"capability-test", Warning, "A run-time test of the compute capability"},
    {"launch-bounds", Warning, "A second argument of __launch_bounds__"},
    {"unset-switch", Error, "A CUDA header that is included unless the build defines a switch"},
    {"pasted-name", Warning, "A CUDA name built with ##, which translation cannot see"},
    {"pasted-use", Error, "A use of a macro that builds a CUDA name with ##"},
    {"name-in-string", Warning, "A CUDA name, library or kernel in a string"},
    {"stale-output", Error, "A committed output that is not what its source translates to"},
    {"edited-output", Error, "A committed output that was edited by hand"},
    {"call-arguments", Error, "A call whose counterpart takes other arguments"},
    {"unproven-call", Warning, "A call that is not known to fit its counterpart's parameters"},
    {"redefinition", Error, "An operator or helper function that the target defines too"},
    {"merged-overloads", Error, "Two overloads whose parameter types become the same"},
    {"launch-dimensions", Error, "A uint3 as the grid or block of a launch"},
    {"array-initializer", Error, "An initializer for an array of variable length"},
    {"narrowing", Error, "A value in braces that is converted to a narrower type"},
    {"constructed-variable", Error, "A variable in the GPU's memory whose type has a constructor"},
    {"missing-qualifier", Error,
     "A definition whose __device__ or __host__ differs from its declaration's"},
    {"template-syntax", Error, "A dependent name without its word template or typename"},
    {"skipped-initializer", Error, "A case label that jumps past a variable's initializer"},
    {"pointer-as-number", Error, "A pointer that is cast or compared as a small integer"},
    {"vector-syntax", Error, "A form that only CUDA's plain vector structs allow"},
    {"integer-handle", Error, "A handle used as an integer, where the target has a pointer"},
    {"tolerated-syntax", Error, "A form that nvcc tolerates, such as the word register"},
    {"ambiguous-name", Error, "A type of the project that has a name of std::complex's header"},
    {"case-label", Warning, "Two case labels that become one value"},
    {"unclosed-launch", Error, "A launch whose <<< is never closed"},
    {"lane-mask", Warning, "With --ast: a variable that holds a lane mask in 32 bits"},
    {"static-cast", Warning, "With --static-casts: a launch argument that could not be cast"},
    {"own-name", Warning, "A name that may be the project's own or the toolkit's"},
    {"half2-member", Warning, "With --ast: a half2 member whose fix suits only some uses"},
    {"vector-conversion", Warning, "With --ast: a conversion whose fix suits only some uses"},
    {"ast-parse", Warning, "With --ast: a file on which Clang crashed or timed out"},
    {"bad-suppression", Warning, "A suppression comment that is malformed or names no check"},
    {"target-switch", Warning,
     "A macro that selects the project's own port, and that nothing sets"},
    {"python-syntax", Warning, "A Python file that cannot be read, and so is copied as it is",
     "musa"},
    {"build-file", Warning, "A line of a build file that needs a change by hand", "build-files"},
    {"unused-entry", Warning, "An entry of a profile that matches nothing in its file", "profiles"},
    {"script-code", Warning, "Code in a checkout's hipify module that is not imitated", "pytorch"},
    {"profile", Note, "A note that the profile prints with the summary", "profiles"},
    {"compile", Error, "What the target's compiler says in verify or check --compile", "verify"},
    {"repair", Note, "What --repair changed so that the target's compiler accepts it", "repair"},
    {"unrepaired", Error, "What the target's compiler refuses, and --repair cannot mend", "repair"},
    {"repair-skipped", Warning, "Code that --repair could not parse, as for a missing header",
     "repair"},
    {"encoding", Warning, "A file that is binary, or saved as UTF-16", "safety"},
    {"file", Error, "A file that cannot be read or written, or that was set aside", "safety"},
    {"limit", Error, "A file that a rule makes grow past the limit", "safety"},
    {"overlapping-edits", Error, "Two rules that edit the same text", "profiles"},
    {"patches", Error, "A patch that does not apply", "patches"},
};

bool reportsFailure(const Finding& finding) {
  return finding.level == Error &&
         llvm::is_contained(
             {"encoding", "file", "limit", "overlapping-edits", "patches", "unclosed-launch"},
             finding.check);
}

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

FindingLevels::FindingLevels(const Node& levels) {
  if (levels.entries().empty()) return;
  levels.allowKeys(checkNames());
  for (const auto& [name, level] : levels.entries()) {
    const size_t choice = level.choice({"note", "warning", "error", "off"});
    levels_[name] = choice > size_t(Level::Error) ? std::nullopt : std::optional(Level(choice));
  }
}

void FindingLevels::apply(std::vector<Finding>& findings) const {
  for (Finding& finding : findings) {
    const CheckInfo* check = findCheck(finding.check);
    // Whoever reports a fault in a file knows best how bad it is.
    if (check != nullptr && check->page == CheckInfo().page) finding.level = check->level;
  }
  std::erase_if(findings, [&](const Finding& finding) {
    const auto chosen = levels_.find(finding.check);
    return chosen != levels_.end() && !chosen->second && !reportsFailure(finding);
  });
  for (Finding& finding : findings) {
    const auto chosen = levels_.find(finding.check);
    if (chosen != levels_.end() && !reportsFailure(finding)) finding.level = *chosen->second;
    if (finding.handled) finding.level = Note;
  }
}

}  // namespace hipify
