#include "shared_flags.h"

#include <algorithm>
#include <cstdlib>

#include "hipify/mappings.h"
#include "hipify/settings.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

std::string helpOf(const SettingInfo& setting) {
  std::string help(setting.help);
  if (setting.name == "target") help += ": " + joined(knownTargets(), " or ");
  if (setting.kind == SettingKind::Value && !setting.defaultValue.empty())
    help += " (default: " + std::string(setting.defaultValue) + ')';
  return help;
}

}  // namespace

void SharedFlags::addSection(Command& command, std::string_view section) {
  for (const SettingInfo& setting : knownSettings()) {
    if (setting.section != section || setting.flag.empty()) continue;
    const std::string flag(setting.flag);
    if (setting.kind == SettingKind::Flag) {
      command.flag(flag, switches_[setting.name], helpOf(setting));
    } else {
      command.each(
          flag, std::string(setting.placeholder), helpOf(setting),
          [this, &setting](const std::string& value) { setOption(options_, setting.name, value); });
    }
  }
}

void SharedFlags::addTables(Command& command) {
  addSection(command, "Target");
  command.option("--project", options_.project, "NAME|FILE",
                 "generic (default), pytorch, torch-extension, bladedisc or a profile file");
  command.heading("Tables");
  addSection(command, "Tables");
  command.heading("Options");
}

void SharedFlags::addAll(Command& command) {
  command.option("PATH", options_.paths, "", "A root folder (default: .) or files",
                 /*greedy=*/true);
  addTables(command);
  command.option("--set", assignments_, "NAME=VALUE",
                 "Change a setting of the profile; `manual settings` lists them");
  command.option("-j,--jobs", options_.jobs, "N", "Threads (default: MAX_JOBS, else every core)");
  command.flag("-q,--quiet", quiet, "Print errors only");
  command.flag("-v,--verbose", verbose, "Print more");
  for (const char* section : {"Sources", "Rewrites", "PyTorch"}) {
    command.heading(section);
    addSection(command, section);
  }
  command.option("--project-directory", options_.projectDirectory, "DIR",
                 "The tree to translate, if not the one that holds the script");
  command.heading("Options");
}

Options SharedFlags::options() const {
  Options options = options_;
  if (const char* jobs = std::getenv("MAX_JOBS"); jobs != nullptr && options.jobs == 0) {
    options.jobs = std::clamp(std::strtol(jobs, nullptr, 10), 0L, 4096L);
  }
  for (const auto& [name, isOn] : switches_) {
    if (isOn) setOption(options, name, *isOn ? "true" : "false");
  }
  for (const std::string& assignment : assignments_) {
    const size_t equals = assignment.find('=');
    options.settings[assignment.substr(0, equals)] =
        equals == std::string::npos ? "true" : assignment.substr(equals + 1);
  }
  return options;
}

void SharedFlags::warnUnusedIf(bool condition, const std::string& flag,
                               const std::string& when) const {
  if (condition && !quiet) warn(flag + " has no effect " + when);
}

}  // namespace hipify::cli
