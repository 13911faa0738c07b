#include <memory>

#include "command.h"
#include "terminal.h"

namespace hipify::cli {

void addCleanCommand(Command& root) {
  struct Flags {
    CleanOptions options;
    std::string format;
    std::string unused;
    Verbosity verbosity;
  };
  const auto flags = std::make_shared<Flags>();
  Command command = root.subcommand("clean", "Undo a translation");
  command.option("PATH", flags->options.path, "", "The folder that was written to (default: .)");
  command.flag("--dry-run", flags->options.dryRun, "List what would be undone");
  command.flag("--force", flags->options.force,
               "Undo edited files too, after setting copies aside");
  command.choice("--format", flags->format, {"text", "json"}, "How to report");
  command.flag("-q,--quiet", flags->verbosity.quiet, "Print errors only");
  command.flag("-v,--verbose", flags->verbosity.listsAll, "List the files");
  command.option("--target,--project", flags->unused, "NAME",
                 "Not needed: the state says what was done");
  command.action([flags] {
    flags->options.shouldStop = terminalObserver(/*quiet=*/true).shouldStop;
    const auto result = cleanTree(flags->options);
    flags->verbosity.listsChanges = flags->options.dryRun;
    return result ? reportTree(*result, flags->format == "json", flags->verbosity)
                  : refuse(result.error());
  });
}

}  // namespace hipify::cli
