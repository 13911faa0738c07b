#include <filesystem>
#include <memory>

#include "command.h"
#include "hipify/report.h"

namespace hipify::cli {
namespace {

struct TranslateFlags {
  SharedFlags shared;
  std::string output;
  std::string format;
  bool inPlace = false;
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

int translate(const TranslateFlags& flags) {
  Options options = flags.shared.options();
  options.output = flags.output;
  options.inPlace = flags.inPlace;
  options.dryRun = flags.dryRun || flags.diff;
  options.force = flags.force;
  const bool json = flags.format == "json";
  const bool isOneFile =
      options.paths.size() == 1 && std::filesystem::is_regular_file(options.paths[0]);
  options.printIfNoOutput = isOneFile && !options.dryRun && !json;
  if (options.target.empty() && isOneFile && options.project.empty()) options.target = "rocm";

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
  if (!result) return refuse(result.error());
  for (const auto& [output, diff] : diffs) printOut(diff);
  if (result->text) printOut(*result->text);
  if (flags.printStats) statistics.print();
  const Verbosity verbosity{.quiet = flags.shared.quiet,
                            .listsAll = flags.shared.verbose,
                            .listsChanges = flags.dryRun && !flags.diff && !flags.noOutput,
                            .summarizes = !result->text};
  return reportTree(*result, json, verbosity);
}

}  // namespace

void addTranslateCommand(Command& root) {
  const auto flags = std::make_shared<TranslateFlags>();
  flags->shared.addAll(root);
  root.heading("Output");
  root.option("-o,--output,--output-directory", flags->output, "DIR",
              "Write here. For one file, this may name the output file");
  root.flag("--in-place", flags->inPlace, "Change the sources themselves; `clean` undoes it");
  root.flag("--dry-run", flags->dryRun, "List what would be written");
  root.flag("--diff", flags->diff, "Print what translation changes, and write nothing");
  root.flag("--force", flags->force,
            "Replace files that are in the way, after setting copies aside");
  root.choice("--format", flags->format, {"text", "json"}, "How to report");
  root.flag("--print-stats", flags->printStats, "Count the edits by kind");
  root.flag("--no-output", flags->noOutput, "With --dry-run: list no files");
  root.action([flags] { return translate(*flags); });
}

}  // namespace hipify::cli
