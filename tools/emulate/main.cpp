#include <exception>

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>
#include <llvm/Support/raw_ostream.h>

#include "emulate/driver/build.h"
#include "emulate/driver/installation.h"

namespace {

constexpr char kHelp[] =
    R"(Builds HIP sources into a program that runs on the CPU as it would on an AMD GPU.

Usage: hipify-emulate --offload-arch=GFX [FLAGS] FILES [-o PROGRAM]

  --offload-arch=GFX  The GPU: gfx9 has 64 lanes (gfx90a), later ones have 32 (gfx1030)
  -c                  Compile, and do not link
  -o FILE             Where the program or the object goes
  -x hip|c++|c        The language of the files that follow (default: HIP, or C for .c)
  -fgpu-rdc           Let device code use that of other files; needed for linking too
  --shared-memory=KIB Give a block that much shared memory, in place of 64 KiB
  --emit-static-lib   Make an archive of the objects and, last, their linked device code
  --print-runtime     Print the path of the library that programs are linked to
  -v                  Print each command
  -h, --help          Print this
  --version           Print the version

Other flags, such as -std, -I, -D, -O, -g and -l, mean what they do to Clang.

Environment:
  ROCM_PATH            ROCm, or its headers alone (also --rocm-path=DIR)
  HIP_DEVICE_LIB_PATH  The folder of ocml.bc (also --rocm-device-lib-path=DIR)

The program ends with status 70 on a deadlock, an access outside device memory, a launch past the
GPU's limits, or something that is not modelled.
)";

}  // namespace

int main(int argc, char** argv) try {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char*> words(argv + 1, argv + argc);
  if (!llvm::cl::ExpandResponseFiles(saver, llvm::cl::TokenizeGNUCommandLine, words)) return 1;
  const auto line = hipify::emulate::parseCommandLine({words.begin(), words.end()});
  if (line.help) {
    llvm::outs() << kHelp;
  } else if (line.printsRuntime) {
    llvm::outs() << hipify::emulate::findRuntime() << "\n";
  } else if (line.version) {
    llvm::outs() << "hipify-emulate " HIPIFY_VERSION "\n";
  } else {
    hipify::emulate::build(line);
  }
  return 0;
} catch (const std::exception& failure) {
  if (*failure.what()) llvm::errs() << "hipify-emulate: error: " << failure.what() << "\n";
  return 1;
}
