#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hipify/options.h"
#include "hipify/translate.h"

namespace CLI {
class App;
}

namespace hipify::cli {

enum ExitStatus { kDone = 0, kIncomplete = 1, kBadUsage = 2, kInterrupted = 130 };

/// What a command accepts, for the man page and for completion.
struct Usage {
  struct Flag {
    std::vector<std::string> names;
    std::string type;  ///< Empty for a switch, a choice or a positional argument.
    std::vector<std::string> choices;
    std::string heading;
    std::string help;
    bool operator==(const Flag&) const = default;
  };
  std::string name;
  std::string help;
  std::vector<Flag> flags;
  std::vector<Usage> commands;
};

/// One command's flags. It hides CLI11, whose header takes long to compile.
class Command {
 public:
  using Actions = std::map<const CLI::App*, std::function<int()>>;
  Command(CLI::App& app, Actions& actions) : app_(app), actions_(actions) {}

  Command subcommand(const std::string& name, const std::string& help);
  /// Later flags appear under this heading in the help.
  void heading(const std::string& title) { heading_ = title; }

  void flag(const std::string& names, bool& value, const std::string& help);
  /// `names` without a dash is a positional argument. `type` stands for the value in the help.
  void option(const std::string& names, std::string& value, const std::string& type,
              const std::string& help);
  void option(const std::string& names, unsigned& value, const std::string& type,
              const std::string& help);
  /// Repeatable. With `greedy`, one use takes several values.
  void option(const std::string& names, std::vector<std::string>& values, const std::string& type,
              const std::string& help, bool greedy = false);
  void choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);

  Usage usage() const;

  /// What runs if this command is chosen. It returns the exit status.
  void action(std::function<int()> run) { actions_[&app_] = std::move(run); }

 private:
  CLI::App& app_;
  Actions& actions_;
  std::string heading_ = "Options";
};

/// Each NAME_command.cpp defines `void addNameCommand(Command& root)`. This calls them all.
void addCommands(Command& root);

/// The flags that say what is translated and how, which most commands share.
class SharedFlags {
 public:
  void addTables(Command& command);
  /// Paths, the tables' flags and the rest.
  void addAll(Command& command);
  Options options() const;

  bool quiet = false;
  bool verbose = false;

 private:
  Options options_;
  std::string launch_;
  std::vector<std::string> architectures_;
  std::vector<std::string> settings_;
};

std::string joined(const std::vector<std::string>& words, std::string_view separator);

void printOut(std::string_view text);
void printError(std::string_view text);
/// Writes a report, such as a depfile.
std::optional<Error> writeFile(const std::string& path, std::string_view text);
/// Prints the error, and returns kBadUsage.
int refuse(const Error& error);

/// An observer that draws a bar on a terminal when work runs long, and stops at Ctrl-C.
Observer terminalObserver(bool quiet);

struct Verbosity {
  bool quiet = false;
  bool listsAll = false;
  bool listsChanges = false;
  bool summarizes = true;
};

/// Prints findings and the summary, or JSON, and returns the exit status.
int reportTree(const TreeResult& result, bool json, Verbosity verbosity);

/// Rewrites hipify-perl's single-dash flags as ours.
std::vector<std::string> withoutPerlFlags(std::vector<std::string> arguments);

}  // namespace hipify::cli
