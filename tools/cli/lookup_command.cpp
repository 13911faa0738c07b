#include <memory>

#include "command.h"
#include "hipify/mappings.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

std::string describe(const Mapping& mapping) {
  std::string line = mapping.target + ": " + mapping.from;
  line += mapping.to.empty() ? " has no counterpart" : " -> " + mapping.to;
  const auto add = [&](const char* label, const std::string& value) {
    if (!value.empty()) line += label + value;
  };
  add("; with --roc, ", mapping.roc);
  add("; since ", mapping.added);
  add("; deprecated in ", mapping.deprecated);
  add("; removed in ", mapping.removed);
  if (mapping.experimental) line += "; experimental";
  if (!mapping.selected) line += "; not used with these options";
  add("; ", mapping.note);
  return line + " [" + mapping.table + "]\n";
}

int lookUp(const std::vector<std::string>& names, Options options) {
  if (names.empty()) return refuse({"name what to look up"});
  int status = kDone;
  const std::vector<std::string> targets =
      options.target.empty() ? knownTargets() : std::vector{options.target};
  for (const std::string& name : names) {
    bool known = false;
    for (auto target = targets.rbegin(); target != targets.rend(); ++target) {
      options.target = *target;
      const auto mappings = lookup(name, options);
      if (!mappings) return refuse(mappings.error());
      for (const Mapping& mapping : *mappings) printOut(describe(mapping));
      known |= !mappings->empty();
    }
    if (known) continue;
    printError("hipify-cpp: no table has a row for '" + name + "'\n");
    status = kIncomplete;
  }
  return status;
}

}  // namespace

void addLookupCommand(Command& root) {
  struct Flags {
    SharedFlags shared;
    std::vector<std::string> names;
  };
  const auto flags = std::make_shared<Flags>();
  Command command =
      root.subcommand("lookup", "What a CUDA name becomes, since when, by which table");
  command.option("NAME", flags->names, "", "Names or headers", /*greedy=*/true);
  flags->shared.addTables(command);
  command.action([flags] { return lookUp(flags->names, flags->shared.options()); });
}

}  // namespace hipify::cli
