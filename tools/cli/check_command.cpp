#include <algorithm>
#include <cstdlib>
#include <memory>

#include <unistd.h>

#include "command.h"
#include "hipify/check.h"
#include "hipify/report.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

struct CheckFlags {
  SharedFlags shared;
  CheckOptions options;
  std::string output;
  std::string format = "text";
  std::string failOn = "error";
  std::string colour = "auto";
  std::string newBaseline;
  std::string stdinName;
  std::string exportedFixes;
  bool fixes = false;
  bool lists = false;
};

int listChecks() {
  for (const CheckInfo& check : knownChecks()) {
    std::string name(check.name), level(nameOf(check.level));
    name.resize(std::max<size_t>(name.size() + 1, 22), ' ');
    level.resize(9, ' ');
    printOut(name.append(level).append(check.summary) + '\n');
  }
  return kDone;
}

bool wantsColour(const std::string& choice) {
  if (choice != "auto") return choice == "always";
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

Level failingLevel(const std::string& failOn) {
  if (failOn == "note") return Level::Note;
  return failOn == "warning" ? Level::Warning : Level::Error;
}

std::string reportOf(const CheckResult& result, const CheckFlags& flags) {
  if (flags.format == "json") return toJson(result);
  if (flags.format == "sarif") return toSarif(result);
  if (flags.format == "github") return toGithubAnnotations(result);
  if (flags.format == "csv") return toCsv(result);
  if (flags.format == "html") return toHtml(result);
  return toText(result, wantsColour(flags.colour),
                flags.shared.quiet ? failingLevel(flags.failOn) : Level::Note);
}

void warnOfUnusedFlags(const CheckFlags& flags) {
  const SharedFlags& shared = flags.shared;
  const bool writesBaseline = !flags.newBaseline.empty();
  shared.warnUnusedIf(writesBaseline && !flags.options.baseline.empty(), "--baseline",
                      "with --write-baseline");
  shared.warnUnusedIf(writesBaseline && flags.failOn != "error" && flags.failOn != "never",
                      "--fail-on", "with --write-baseline");
  shared.warnUnusedIf(flags.colour == "always" && flags.format != "text", "--color",
                      "with --format " + flags.format);
  shared.warnUnusedIf(!flags.options.compile && !flags.options.compiler.empty(), "--compiler",
                      "without --compile");
  shared.warnUnusedIf(!flags.options.compile && !flags.options.compilerFlags.empty(),
                      "--compiler-flag", "without --compile");
  shared.warnUnusedIf(shared.verbose && !flags.options.staged, "--verbose",
                      "in check, which prints every finding");
}

Result<CheckResult> checkStandardInput(const std::string& name, const CheckOptions& options) {
  const Result<std::string> text = readStandardInput();
  if (!text) return text.error();
  return checkBuffer(*text, name, options);
}

/// A fix may bring another to light, or have had to wait for it. So this repeats until none is
/// left.
Result<size_t> fixSources(CheckOptions options, const Observer& observer) {
  constexpr int kMostRounds = 8;
  options.compile = options.findsIncluders = false;
  size_t total = 0;
  for (int round = 0; round < kMostRounds; ++round) {
    const Result<CheckResult> result = checkTree(options, observer);
    if (!result) return result.error();
    const Result<size_t> count = applyFixes(*result);
    if (!count) return count.error();
    if (*count == 0) break;
    total += *count;
  }
  return total;
}

std::string countOfFixes(size_t count) {
  return "; " + std::to_string(count) + (count == 1 ? " fix" : " fixes");
}

int check(const CheckFlags& flags) {
  if (flags.lists) return listChecks();
  warnOfUnusedFlags(flags);
  CheckOptions options = flags.options;
  options.translation = flags.shared.options();
  options.translation.output = flags.output;
  const bool writesBaseline = !flags.newBaseline.empty();
  if (writesBaseline) options.baseline.clear();
  options.findsIncluders = flags.format == "html";
  const bool exportsFixes = !flags.exportedFixes.empty();
  if ((flags.fixes || exportsFixes) && (options.staged || !flags.stdinName.empty()))
    return refuse(
        {"fixes are for the files on disk, so they go with neither --staged nor --stdin-filename; "
         "--format json has them too"});
  if (flags.fixes && exportsFixes) return refuse({"choose either --fix or --export-fixes"});
  const Observer observer = terminalObserver(flags.shared.quiet);
  const Result<size_t> fixed = flags.fixes ? fixSources(options, observer) : Result<size_t>(0);
  if (!fixed) return refuse(fixed.error());
  const auto result = flags.stdinName.empty() ? checkTree(options, observer)
                                              : checkStandardInput(flags.stdinName, options);
  if (!result) return refuse(result.error());
  if (result->cancelled) return kInterrupted;
  if (!flags.shared.quiet) std::ranges::for_each(result->unusedOptions, warn);

  std::string summary = summarize(*result);
  if (!options.compile) summary += " (see --compile)";
  if (flags.fixes) summary += countOfFixes(*fixed) + " applied";
  if (exportsFixes) {
    const auto exported = exportFixes(*result, flags.exportedFixes);
    if (!exported) return refuse(exported.error());
    summary += countOfFixes(*exported) + " exported to " + flags.exportedFixes;
  }
  if (writesBaseline) {
    const auto written = writeBaseline(*result, flags.newBaseline);
    if (!written) return refuse(written.error());
    summary += "; " + std::to_string(*written) + " recorded in " + flags.newBaseline;
  }
  const bool canFail = !writesBaseline && flags.failOn != "never";
  const bool fails = canFail && result->fails(failingLevel(flags.failOn));
  // A hook that passes prints only its summary.
  const bool isPassingHook = options.staged && canFail && !fails && !flags.shared.verbose;
  if (flags.format != "text" || !(writesBaseline || isPassingHook))
    printOut(reportOf(*result, flags));
  std::fflush(stdout);
  if (!flags.shared.quiet) printError("hipify-cpp: " + summary + '\n');
  return fails ? kIncomplete : kDone;
}

}  // namespace

void addCheckCommand(Command& root) {
  const auto flags = std::make_shared<CheckFlags>();
  Command command = root.subcommand("check", "Say what will not port, and where");
  flags->shared.addAll(command);
  command.heading("Checking (--target may name several, with commas)");
  command.flag("--staged", flags->options.staged,
               "Only the files staged in git, as they are staged");
  command.option("--since", flags->options.since, "REV",
                 "Only the files changed since this revision");
  command.option("--stdin-filename", flags->stdinName, "FILE",
                 "Check standard input as if it were saved as this file");
  command.flag("--compile", flags->options.compile, "Add the errors of the target's compiler");
  command.option("--compiler", flags->options.compiler, "PROGRAM",
                 "The compiler for --compile (default: the installed one)");
  command.option("--compiler-flag", flags->options.compilerFlags, "FLAG",
                 "A further flag for it, as in --compiler-flag=-std=c++20");
  command.flag("--fix", flags->fixes, "Apply the safe fixes to the CUDA sources");
  command.option("--export-fixes", flags->exportedFixes, "FILE",
                 "Write them for clang-apply-replacements instead");
  command.option("-o,--output", flags->output, "DIR", "Compare with the outputs in this folder");
  command.option("--baseline", flags->options.baseline, "FILE",
                 "Leave out the findings recorded here");
  command.option("--write-baseline", flags->newBaseline, "FILE",
                 "Record the findings, and succeed");
  command.choice("--fail-on", flags->failOn, {"error", "warning", "note", "never"},
                 "The lowest level that fails the run (default: error)");
  command.choice("--format", flags->format, {"text", "json", "sarif", "github", "csv", "html"},
                 "How to report, on standard output");
  command.choice("--color", flags->colour, {"auto", "always", "never"}, "When text has colour");
  command.flag("--list-checks", flags->lists, "Print the checks and their levels");
  command.action([flags] { return check(*flags); });
}

}  // namespace hipify::cli
