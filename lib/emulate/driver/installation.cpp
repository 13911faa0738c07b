#include "emulate/driver/installation.h"

#include <cstdlib>
#include <vector>

#include <llvm/ADT/SmallString.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include "emulate/failure.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

/// The installed tree, or the build folder.
std::string prefix() {
  const std::string program = sys::fs::getMainExecutable(nullptr, nullptr);
  return sys::path::parent_path(sys::path::parent_path(program)).str();
}

std::string runtimeFolder() { return prefix() + "/" HIPIFY_RUNTIME_DIR; }

/// Where tools/scripts/get-test-input keeps what it fetches.
std::string fetched(const std::string& name) {
  if (const std::string inputs = variable("HIPIFY_INPUTS"); !inputs.empty())
    return inputs + "/" + name;
  SmallString<128> cache;
  sys::path::cache_directory(cache);
  return (cache + "/hipify-cpp/inputs/" + name).str();
}

const std::string kRelease = std::to_string(LLVM_VERSION_MAJOR);

/// LLVM reads the bitcode of earlier releases only. Each names itself, as in "LLVM20.0.0git".
bool isFromLaterLlvm(const std::string& bitcode) {
  const auto file = MemoryBuffer::getFile(bitcode);
  if (!file) return false;
  const std::string producer = expectedToOptional(getBitcodeProducerString(**file)).value_or("");
  StringRef version = producer;
  unsigned major = 0;
  return version.consume_front("LLVM") && !version.consumeInteger(10, major) &&
         major > LLVM_VERSION_MAJOR;
}

struct Search {
  const char* variable;
  const char* proof;
  std::string advice;

  /// A folder that the user names must be right: another release would answer for it.
  std::string among(std::string chosen, const std::vector<std::string>& usual) const {
    const char* origin = chosen.empty() ? variable : "the command line";
    if (chosen.empty()) chosen = emulate::variable(variable);
    for (const std::string& folder : chosen.empty() ? usual : std::vector{chosen}) {
      SmallString<128> real;
      if (sys::fs::exists(folder + "/" + proof) && !sys::fs::real_path(folder, real))
        return real.str().str();
    }
    if (chosen.empty()) throw Failure(std::string("cannot find ") + proof + ". " + advice);
    throw Failure(std::string(origin) + " names " + chosen + ", which holds no " + proof + ". " +
                  advice);
  }
};

}  // namespace

std::string findLlvmTool(const std::string& name) {
  std::string path = HIPIFY_LLVM_TOOLS "/" + name;
  if (sys::fs::can_execute(path)) return path;
  throw Failure("cannot find " + path + ". Install Clang, LLD and LLVM's tools of release " +
                kRelease + " (Debian: clang-" + kRelease + ", lld-" + kRelease + ", llvm-" +
                kRelease + ").");
}

std::string findRuntime() {
  std::string path = runtimeFolder() + "/libhipify-emulate-runtime.so";
  if (sys::fs::exists(path)) return path;
  throw Failure("cannot find " + path + ", which is installed with this program");
}

std::string findRocm(const std::string& chosen) {
  // As in mappings/projects/parts/verify.rocm.yaml, which only the translator can read.
  const Search search{variable("ROCM_PATH").empty() ? "HIP_PATH" : "ROCM_PATH",
                      "include/hip/hip_runtime.h",
                      "Set ROCM_PATH to ROCm 6 or to its headers alone, which `./dev build` and "
                      "the installed share/hipify-cpp/get-rocm fetch."};
  return search.among(chosen, {"/opt/rocm", fetched("rocm"), "/usr"});
}

std::string findDeviceLibraries(const std::string& chosen, const std::string& rocm) {
  const Search search{
      "HIP_DEVICE_LIB_PATH", "ocml.bc",
      "Set HIP_DEVICE_LIB_PATH to the folder of ROCm's device libraries, built with LLVM " +
          kRelease +
          " or earlier, or run `./dev build` or the installed share/hipify-cpp/get-rocm, which "
          "fetch them."};
  const std::string clang = "/lib/clang/" + kRelease;
  std::vector<std::string> usual{rocm + "/amdgcn/bitcode",
                                 rocm + "/lib/amdgcn/bitcode",
                                 rocm + "/lib/llvm" + clang + "/lib/amdgcn/bitcode",
                                 runtimeFolder() + "/rocm-device-libs",
                                 prefix() + "/rocm-device-libs",
                                 fetched("rocm-device-libs"),
                                 HIPIFY_LLVM_TOOLS "/.." + clang + "/amdgcn/bitcode"};
  std::erase_if(usual, [&](const std::string& folder) {
    return isFromLaterLlvm(folder + "/" + search.proof);
  });
  return search.among(chosen, usual);
}

}  // namespace hipify::emulate
