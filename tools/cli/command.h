#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace hipify::cli {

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
  using Receiver = std::function<void(const std::string& value)>;
  /// What runs after parsing. All commands of a program share it.
  struct Actions {
    std::map<const CLI::Option*, Receiver> receivers;
    std::map<const CLI::App*, std::function<int()>> commands;
    /// If given, a command that is not among these gets no flags: CLI11 is slow to add them.
    const std::vector<std::string>* arguments = nullptr;
  };
  Command(CLI::App& app, Actions& actions, bool takesFlags = true)
      : app_(app), actions_(actions), takesFlags_(takesFlags) {}

  Command subcommand(const std::string& name, const std::string& help);
  /// Later flags appear under this heading in the help.
  void heading(const std::string& title) { heading_ = title; }

  /// `--name` switches it on and `--no-name` off. The last one decides.
  void flag(const std::string& names, bool& value, const std::string& help);
  void flag(const std::string& names, std::optional<bool>& value, const std::string& help);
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
  /// Receivers get their values in the order of the command line. A `type` such as `a|b` lists
  /// the choices, and one that ends in `...` lets one use take several values.
  void each(const std::string& names, const std::string& type, const std::string& help,
            Receiver receiver);

  /// What runs if this command is chosen. It returns the exit status.
  void action(std::function<int()> run) { actions_.commands[&app_] = std::move(run); }

 private:
  CLI::App& app_;
  Actions& actions_;
  bool takesFlags_;
  std::string heading_ = "Options";
};

/// Of the whole program.
Usage programUsage();

/// Each NAME_command.cpp defines `void addNameCommand(Command& root)`. This calls them all.
void addCommands(Command& root);

}  // namespace hipify::cli
