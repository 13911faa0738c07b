#include <algorithm>
#include <filesystem>
#include <memory>

#include "command.h"
#include "hipify/build.h"
#include "hipify/report.h"
#include "hipify_torch_flags.h"
#include "perl_flags.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

struct TranslateFlags {
  SharedFlags shared;
  HipifyTorchFlags hipifyTorch;
  HipifyPerlFlags hipifyPerl;
  std::string output;
  std::string depfile;
  std::string format;
  bool dryRun = false;
  bool diff = false;
  bool force = false;
  bool printStats = false;
  bool noOutput = false;
};

class Statistics {
 public:
  void add(const Translation& translation) {
    for (const Edit& edit : translation.edits) {
      const bool isRename = edit.rule == "names" || edit.rule == "words" || edit.rule == "includes";
      ++counts_[isRename ? edit.before + " -> " + edit.after : "(" + edit.rule + ")"];
    }
    edits_ += translation.edits.size();
    ++files_;
  }

  void print() const {
    std::string text = std::to_string(edits_) + " edits in " + std::to_string(files_) + " files\n";
    for (const auto& [edit, count] : counts_)
      text += "  " + edit + ": " + std::to_string(count) + '\n';
    printError(text);
  }

 private:
  std::map<std::string, size_t> counts_;
  size_t edits_ = 0;
  size_t files_ = 0;
};

/// The depfile is its own target, so that a build needs no further file to mark the run.
std::optional<Error> informBuild(const std::string& depfile, const Options& options,
                                 const TreeResult& result) {
  if (depfile.empty() || result.dryRun || !result.succeeded()) return std::nullopt;
  if (const auto touched = touchIncluders(result); !touched) return touched.error();
  return writeDepfile(depfile, options, result);
}

void warnOfUnusedFlags(const TranslateFlags& flags, const Options& options) {
  const SharedFlags& shared = flags.shared;
  shared.warnUnusedIf(flags.noOutput && !options.dryRun, "--no-output", "without --dry-run");
  shared.warnUnusedIf(!flags.depfile.empty() && options.dryRun, "--depfile",
                      "in a run that writes nothing");
  shared.warnUnusedIf(shared.verbose && flags.format == "json", "--verbose", "with --format json");
}

bool namesOnlyFiles(const Options& options) {
  return !options.paths.empty() && std::ranges::all_of(options.paths, [](const std::string& path) {
    return std::filesystem::is_regular_file(path);
  });
}

int translatePaths(TranslateFlags& flags, Options options);

/// As hipify-perl does.
int printEachFile(TranslateFlags& flags, Options options) {
  int status = kDone;
  for (const std::string& file : std::vector(options.paths)) {
    options.paths = {file};
    status = std::max(status, translatePaths(flags, options));
    if (status == kInterrupted) break;
  }
  return status;
}

int translatePaths(TranslateFlags& flags, Options options) {
  const bool json = flags.format == "json";
  const bool mayPrint = namesOnlyFiles(options) && !options.dryRun && !json;
  options.printIfNoOutput = mayPrint && options.paths.size() == 1;

  Observer observer = terminalObserver(flags.shared.quiet);
  std::map<std::string, std::string> diffs;
  Statistics statistics;
  if (flags.diff || flags.printStats) {
    observer.translated = [&](const FileResult& file, std::string_view original,
                              const Translation& translation) {
      if (flags.diff) diffs[file.output] = unifiedDiff(file, original, translation);
      statistics.add(translation);
    };
  }
  auto result = translateTree(options, observer);
  // Only the run knows whether a profile says where to write.
  if (!result && mayPrint && options.paths.size() > 1 && result.error().message == kNoOutputMessage)
    return printEachFile(flags, options);
  if (!result) return refuse(result.error());
  flags.hipifyPerl.dropWhitelisted(result->findings);
  for (const auto& [output, diff] : diffs) printOut(diff);
  if (result->text) printOut(*result->text);
  if (flags.printStats) statistics.print();
  const Verbosity verbosity{.quiet = flags.shared.quiet,
                            .listsAll = flags.shared.verbose,
                            .listsChanges = options.dryRun && !flags.diff && !flags.noOutput,
                            .summarizes = !result->text};
  const int status = reportTree(*result, json, verbosity);
  auto error = flags.hipifyTorch.finish(*result);
  if (!error) error = informBuild(flags.depfile, options, *result);
  if (error) printError(error->describe() + '\n');
  return error ? kIncomplete : status;
}

int translate(TranslateFlags& flags) {
  Options options = flags.shared.options();
  options.output = flags.output;
  options.dryRun = flags.dryRun || flags.diff;
  options.force = flags.force;
  if (const auto status = flags.hipifyPerl.apply(options, flags.shared.quiet)) return *status;
  flags.hipifyTorch.warnOfUnusedFlags(flags.shared, options);
  if (const auto error = flags.hipifyTorch.apply(options)) return refuse(*error);
  warnOfUnusedFlags(flags, options);
  if (options.target.empty() && options.project.empty() && namesOnlyFiles(options))
    options.target = "rocm";
  return translatePaths(flags, options);
}

}  // namespace

void addTranslateCommand(Command& root) {
  const auto flags = std::make_shared<TranslateFlags>();
  flags->shared.addAll(root);
  root.heading("Output");
  root.option("-o,--output,--output-directory", flags->output, "DIR",
              "Write here. For one file, this may name the output file");
  flags->shared.addSection(root, "Output");
  root.flag("--dry-run", flags->dryRun, "List what would be written");
  root.flag("--diff", flags->diff, "Print what translation changes, and write nothing");
  root.flag("--force", flags->force,
            "Replace files that are in the way, after setting copies aside");
  root.choice("--format", flags->format, {"text", "json"}, "How to report");
  root.flag("--print-stats", flags->printStats, "Count the edits by kind");
  root.flag("--no-output", flags->noOutput, "With --dry-run: list no files");
  root.option("--depfile", flags->depfile, "FILE",
              "For Make and Ninja: list the inputs, and touch outputs whose headers changed");
  flags->hipifyTorch.add(root);
  flags->hipifyPerl.add(root);
  root.action([flags] { return translate(*flags); });
}

}  // namespace hipify::cli
