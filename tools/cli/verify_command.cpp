#include <algorithm>
#include <memory>
#include <span>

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
  bool runs = false;
  RunOptions run;
};

void printCompilation(const Compilation& compilation, bool verbose) {
  if (verbose) printError(joined(compilation.command, " ") + '\n');
  for (const Finding& error : compilation.errors) printError(describe(error) + '\n');
}

void printRuns(const VerifyResult& result, bool quiet) {
  constexpr size_t kDifferencesShown = 10;
  for (const EmulatedRun& run : result.runs) {
    if (run.problem.empty()) continue;
    printError(run.output + run.errors + "on " + run.architecture + " (" +
               std::to_string(run.lanes) + " lanes), the program " + run.problem + '\n');
  }
  const size_t count = result.differences.size();
  for (const OutputDifference& difference :
       std::span(result.differences).first(std::min(count, kDifferencesShown))) {
    printOut("line " + std::to_string(difference.line) + " of the output differs:\n");
    for (auto [label, text] : difference.versions) {
      label.resize(std::max(label.size() + 1, sizeof "expected "), ' ');
      printOut("  " + label + text.value_or("(no such line)") + '\n');
    }
  }
  if (count > kDifferencesShown) printOut(std::to_string(count) + " lines differ in all\n");
  if (quiet || !result.succeeded()) return;
  printOut(result.runs[0].output + "the program prints the same at 64 lanes (" +
           result.runs[0].architecture + ") and at 32 (" + result.runs[1].architecture + ")\n");
}

int verify(const VerifyFlags& flags) {
  Options options = flags.shared.options();
  options.output = flags.output;
  options.force = flags.force;
  const bool json = flags.format == "json";
  VerifyOptions verify = flags.verify;
  if (flags.runs || !flags.run.arguments.empty() || !flags.run.expectedOutput.empty()) {
    verify.run = flags.run;
  }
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
  } else if (!result->runs.empty() && result->passed() == result->compilations.size()) {
    printRuns(*result, flags.shared.quiet);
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
  command.heading("Running");
  command.flag("--run", flags->runs, "Run the program under hipify-emulate, at 64 lanes and at 32");
  command.option("--run-argument", flags->run.arguments, "WORD",
                 "An argument for the program; implies --run");
  command.option("--expect", flags->run.expectedOutput, "FILE",
                 "What the program must print; implies --run");
  command.option("--run-seconds", flags->run.seconds, "N",
                 "The limit for each run (default: 300; 0 for none)");
  command.heading("Output");
  command.option("-o,--output", flags->output, "DIR",
                 "Keep the translation here (default: a temporary folder)");
  flags->shared.addSection(command, "Output");
  command.flag("--force", flags->force, "Replace files that are in the way");
  command.choice("--format", flags->format, {"text", "json"}, "How to report");
  command.action([flags] { return verify(*flags); });
}

}  // namespace hipify::cli
