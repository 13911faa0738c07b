// The part of CMakeConversion that replaces the commands of the old FindCUDA module.

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/cmake/conversion.h"

namespace hipify::buildfiles {

void CMakeConversion::convertFindCudaCommand() {
  const std::string kind = command_.name.substr(std::string_view("cuda_").size());
  const bool makesObjects =
      kind == "compile" || (kind == "wrap_srcs" && command_.value(1) == "OBJ");
  if (kind == "add_executable" || kind == "add_library") {
    name_ = fact("command-prefix").text() + kind;
    convertFindCudaTarget();
  } else if (kind == "include_directories") {
    name_ = fact("command-prefix").text() + kind;
  } else if (makesObjects && !language().empty()) {
    convertFindCudaObjects(kind == "compile" ? 0 : 2);
  } else if (kind == "select_nvcc_arch_flags") {
    replaceBy({cat("set(", command_.value(0), " \"\")")});
  } else if (kind == "detect_installed_gpus") {
    std::string capability = replaceAll(port_.settings().cudaArch, "sm_", "");
    capability.insert(capability.size() - 1, ".");
    changes_.note(command_.range.begin, name_, cat("gives ", capability, ", as --cuda-arch says"));
    replaceBy({cat("set(", command_.value(0), ' ', capability, ')')});
  } else if (const nvcc::Library* library = port_.options().findLibrary(
                 replaceAll(replaceAll(kind, "add_", ""), "_to_target", ""))) {
    replaceBy({cat("target_link_libraries(", command_.value(0), ' ',
                   importedTargets(*library, name_, command_.range.begin), ')')});
  } else if (port_.is("cmake-find-cuda-command", command_.name)) {
    changes_.warn(command_.range.begin, name_, "is particular to CUDA, and is not converted");
  }
}

void CMakeConversion::convertFindCudaTarget() {
  reader_ = Reader::Nvcc;
  destination_ = Destination::FlagString;
  if (language().empty()) {
    outcome_.before = lines("before-target");
    return;
  }
  outcome_.after = lines("find-cuda-target", {{"arguments", command_.value(0) + takeOptions()}});
  markSources(1, command_.find("OPTIONS"));
}

/// The sources themselves take the place of their objects, in the variable that is named at `list`.
void CMakeConversion::convertFindCudaObjects(size_t list) {
  reader_ = Reader::Nvcc;
  destination_ = Destination::FlagString;
  outcome_.after = lines("find-cuda-objects", {{"list", command_.value(list)},
                                               {"arguments", "hip_flags" + takeOptions()}});
  for (size_t index = list + 1; index < command_.size(); ++index) {
    if (llvm::is_contained({"STATIC", "SHARED", "MODULE"}, command_.value(index)))
      dropArguments(index, index + 1);
  }
  dropArguments(0, list);
  name_ = "set";
}

/// Takes `OPTIONS` and what follows out of the command, and returns those flags, converted.
std::string CMakeConversion::takeOptions() {
  const size_t options = command_.find("OPTIONS");
  if (options == command_.size()) return "";
  for (size_t index = options; index < command_.size(); ++index) {
    if (port_.is("cmake-configuration", command_.value(index)))
      changes_.warn(argument(index).at, command_.value(index),
                    "begins flags for one configuration, which are not converted");
  }
  const std::string flags = convertArguments(options + 1, command_.size(), false);
  dropArguments(options, command_.size());
  return trimmed(flags).empty() ? "" : cat(' ', trimmed(flags));
}

}  // namespace hipify::buildfiles
