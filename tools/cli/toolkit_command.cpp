#include <cstdlib>
#include <memory>

#include "command.h"
#include "hipify/nvcc.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

struct Flags {
  SharedFlags shared;
  ToolkitOptions toolkit;
  std::string architectures;
};

std::string orVariable(const std::string& given, const char* variable) {
  const char* value = std::getenv(variable);
  return given.empty() && value != nullptr ? value : given;
}

int write(Flags flags) {
  Options options = flags.shared.options();
  options.target = orVariable(options.target, "HIPIFY_TARGET");
  if (const std::string gpus = orVariable(flags.architectures, "HIPIFY_ARCH"); !gpus.empty())
    options.architectures = {gpus};
  flags.toolkit.compiler = orVariable(flags.toolkit.compiler, "HIPIFY_COMPILER");
  const auto result = writeToolkit(options, flags.toolkit);
  if (!result) return refuse(result.error());
  for (const std::string& warning : result->warnings) warn(warning);
  printOut("Wrote a toolkit. Build with " + result->folder +
           "/bin first on PATH, and with CUDA_HOME=" + result->folder + "\n");
  return kDone;
}

}  // namespace

void addToolkitCommand(Command& root) {
  const auto flags = std::make_shared<Flags>();
  Command command = root.subcommand(
      "toolkit", "Write a folder shaped like a CUDA toolkit, whose nvcc builds for the target");
  command.option("DIR", flags->toolkit.folder, "", "The folder to write");
  flags->shared.addTables(command);
  command.option("--arch", flags->architectures, "GPU", "The GPUs that its nvcc builds for");
  command.option("--compiler", flags->toolkit.compiler, "PROGRAM",
                 "The compiler that its nvcc runs, such as hipify-emulate");
  command.action([flags] { return write(*flags); });
}

}  // namespace hipify::cli
