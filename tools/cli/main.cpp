// The only user of CLI11.

#include <algorithm>
#include <memory>
#include <utility>

#include <CLI/CLI.hpp>
#include <malloc.h>

#include "command.h"
#include "hipify/version.h"
#include "perl_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

/// In CLI11's notation: `-q,--quiet` becomes `-q,--quiet,!--no-quiet`.
std::string withNegation(const std::string& names) {
  const std::string name = names.substr(names.rfind("--") + 2);
  return name.starts_with("no-") ? names : names + ",!--no-" + name;
}

/// Leaves out the `{false}` that CLI11 prints after a negation.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_option_name(const CLI::Option* option, bool isPositional) const override {
    const std::string name = CLI::Formatter::make_option_name(option, isPositional);
    return name.substr(0, name.find("{false}"));
  }
};

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& help) {
  return {*app_.add_subcommand(name, help), actions_,
          actions_.arguments == nullptr || std::ranges::count(*actions_.arguments, name) > 0};
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
  if (!takesFlags_) return;
  app_.add_flag(withNegation(names), value, help)->group(heading_);
}

void Command::flag(const std::string& names, std::optional<bool>& value, const std::string& help) {
  if (!takesFlags_) return;
  // CLI11 takes an optional for a counter, which it sets even if the flag is absent.
  const auto assign = [&value](int64_t given) { value = given > 0; };
  app_.add_flag_function(withNegation(names), assign, help)->take_last()->group(heading_);
}

void Command::option(const std::string& names, std::string& value, const std::string& type,
                     const std::string& help) {
  if (!takesFlags_) return;
  app_.add_option(names, value, help)->type_name(type)->take_last()->group(heading_);
}

void Command::option(const std::string& names, unsigned& value, const std::string& type,
                     const std::string& help) {
  if (!takesFlags_) return;
  constexpr unsigned kLargest = 4096;
  app_.add_option(names, value, help)
      ->check(CLI::Range(0U, kLargest).description(""))
      ->type_name(type)
      ->take_last()
      ->group(heading_);
}

void Command::option(const std::string& names, std::vector<std::string>& values,
                     const std::string& type, const std::string& help, bool greedy) {
  if (!takesFlags_) return;
  app_.add_option(names, values, help)->type_name(type)->allow_extra_args(greedy)->group(heading_);
}

void Command::choice(const std::string& names, std::string& value,
                     const std::vector<std::string>& choices, const std::string& help) {
  if (!takesFlags_) return;
  app_.add_option(names, value, help)
      ->check(CLI::IsMember(choices))
      ->type_name("")
      ->take_last()
      ->group(heading_);
}

void Command::each(const std::string& names, const std::string& type, const std::string& help,
                   Receiver receiver) {
  if (!takesFlags_) return;
  CLI::Option* option = app_.add_option(names, CLI::callback_t(), help)
                            ->take_all()
                            ->type_name(type)
                            ->allow_extra_args(type.ends_with("..."))
                            ->group(heading_);
  if (const std::vector<std::string> choices = CLI::detail::split(type, '|'); choices.size() > 1)
    option->check(CLI::IsMember(choices))->type_name("");
  actions_.receivers[option] = std::move(receiver);
}

namespace {

constexpr const char* kDescription =
    "Translates CUDA source trees to HIP (AMD ROCm) and MUSA (Moore Threads).";

void describeProgram(CLI::App& app, Command::Actions& actions) {
  app.name("hipify-cpp")->description(kDescription);
  app.set_version_flag("--version", "hipify-cpp " + std::string(version()));
  app.formatter(std::make_shared<HelpFormatter>());
  app.require_subcommand(0, 1);
  Command root(app, actions);
  addCommands(root);
}

Usage usageOf(const CLI::App& app) {
  Usage usage{app.get_name(), app.get_description()};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_group().empty()) continue;
    Usage::Flag flag{.heading = option->get_group(), .help = option->get_description()};
    for (const std::string& name : option->get_snames()) flag.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) flag.names.push_back("--" + name);
    if (flag.names.empty()) flag.names.push_back(option->get_name());
    if (option->get_items_expected_max() > 0) flag.type = option->get_type_name();
    // CLI11 appends choices to the type, as in `:{keep,macro}`.
    if (flag.type.starts_with(":{")) {
      flag.choices = CLI::detail::split(flag.type.substr(2, flag.type.size() - 3), ',');
      flag.type.clear();
    }
    usage.flags.push_back(std::move(flag));
  }
  for (const CLI::App* below : app.get_subcommands([](const CLI::App*) { return true; }))
    usage.commands.push_back(usageOf(*below));
  return usage;
}

void deliverValues(const CLI::App& command, const Command::Actions& actions) {
  std::map<const CLI::Option*, size_t> usesLeft, delivered;
  for (const CLI::Option* option : command.parse_order()) ++usesLeft[option];
  for (const CLI::Option* option : command.parse_order()) {
    const auto receiver = actions.receivers.find(option);
    if (receiver == actions.receivers.end()) continue;
    // One use can give several values, as `[a,b]` does.
    const size_t end =
        option->results().size() - std::min(--usesLeft[option], option->results().size());
    for (size_t& next = delivered[option]; next < end; ++next)
      receiver->second(option->results()[next]);
  }
}

/// The innermost command that was named. Flags before its name belong to another.
const CLI::App* chosenCommand(const CLI::App* app) {
  if (app->get_subcommands().empty()) return app;
  const CLI::App* below = app->get_subcommands().front();
  for (const CLI::Option* option : app->get_options()) {
    if (option->count() != 0)
      warn(option->get_name() + " has no effect before '" + below->get_name() + "'; put it after");
  }
  return chosenCommand(below);
}

int run(std::vector<std::string> arguments) {
  CLI::App app;
  Command::Actions actions{.arguments = &arguments};
  describeProgram(app, actions);
  if (arguments.empty()) {
    printError(app.help());
    return kBadUsage;
  }
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    return refuse({std::string(error.what()) + "; see --help"});
  }
  const CLI::App& chosen = *chosenCommand(&app);
  deliverValues(chosen, actions);
  if (actions.commands.contains(&chosen)) return actions.commands[&chosen]();
  printError(chosen.help());
  return kBadUsage;
}

}  // namespace

Usage programUsage() {
  CLI::App app;
  Command::Actions actions;
  describeProgram(app, actions);
  return usageOf(app);
}

}  // namespace hipify::cli

int main(int argc, char** argv) {
  using namespace hipify::cli;
  // Runs are short: giving memory back to the system in between only costs page faults.
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TOP_PAD, 32 << 20);
  mallopt(M_MXFAST, 0);
  try {
    const int status = run(withoutPerlFlags({argv + 1, argv + argc}));
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    printError("hipify-cpp: error: cannot write to standard output\n");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "hipify-cpp: error: %s\n", error.what());
  }
  return kIncomplete;
}
