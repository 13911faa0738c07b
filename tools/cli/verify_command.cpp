#include <memory>

#include "command.h"
#include "hipify/report.h"
#include "hipify/verify.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

struct VerifyFlags {
  SharedFlags shared;
  VerifyOptions verify;
  std::string output;
  std::string format;
  bool force = false;
};

void printCompilation(const Compilation& compilation, bool verbose) {
  if (verbose) printError(joined(compilation.command, " ") + '\n');
  for (const Finding& error : compilation.errors) printError(describe(error) + '\n');
}

int verify(const VerifyFlags& flags) {
  Options options = flags.shared.options();
  options.output = flags.output;
  options.force = flags.force;
  const bool json = flags.format == "json";
  VerifyOptions verify = flags.verify;
  verify.shouldStop = terminalObserver(/*quiet=*/true).shouldStop;
  if (!json) {
    verify.compiled = [&](const Compilation& each) {
      printCompilation(each, flags.shared.verbose);
    };
  }
  const auto result = verifyTree(options, verify);
  if (!result) return refuse(result.error());
  if (result->translation.cancelled) return kInterrupted;
  reportTree(result->translation, /*json=*/false,
             {.quiet = flags.shared.quiet, .summarizes = false});
  if (json) {
    printOut(toJson(*result));
  } else if (!flags.shared.quiet) {
    printOut(std::to_string(result->passed()) + " of " +
             std::to_string(result->compilations.size()) + " files compile for " +
             joined(result->architectures, ", ") + " with " + result->compiler + '\n');
  }
  return result->succeeded() ? kDone : kIncomplete;
}

}  // namespace

void addVerifyCommand(Command& root) {
  const auto flags = std::make_shared<VerifyFlags>();
  Command command =
      root.subcommand("verify", "Compile translated sources with the target's compiler");
  flags->shared.addAll(command);
  command.heading("Compiling");
  command.option("--compiler", flags->verify.compiler, "PROGRAM",
                 "The compiler (default: the installed one)");
  command.flag("--objects", flags->verify.objects, "Generate code too, not only check the syntax");
  command.option("--compiler-flag", flags->verify.compilerFlags, "FLAG",
                 "A further flag, as in --compiler-flag=-std=c++20");
  command.heading("Output");
  command.option("-o,--output", flags->output, "DIR",
                 "Keep the translation here (default: a temporary folder)");
  flags->shared.addSection(command, "Output");
  command.flag("--force", flags->force, "Replace files that are in the way");
  command.choice("--format", flags->format, {"text", "json"}, "How to report");
  command.action([flags] { return verify(*flags); });
}

}  // namespace hipify::cli
