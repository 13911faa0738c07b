// Parses a port for the target, repairs what it can, and parses again until nothing changes.
#pragma once

#include <functional>

#include "ast/repair/ledger.h"
#include "support/parallel.h"
#include "target/compile_commands.h"

namespace hipify::ast {

struct RepairUnit {
  std::string path;
  CompileFlags flags;  // The project's own.
  // The whole command of each parse that it needs: the device's and the host's, or one.
  std::vector<Strings> sides;
  // The same less the project's folders, for precompiling. Empty if it does not use the prelude.
  std::vector<Strings> preludeSides;
  bool isTentative = false;  // See CompileUnit. It is passed over if another unit includes it.
};

struct RepairJob {
  std::string worker;
  Setup setup;
  std::string root;
  Strings searchable;
  std::vector<RepairUnit> units;
  std::string memoryFolder;  // May be empty.
  Threads threads;
  std::function<bool()> shouldStop;
};

// The problems that are left, each once. Their `site` is no longer valid.
std::multimap<Ledger::Place, Problem> repairUntilSettled(const RepairJob& job, Ledger& ledger);

}  // namespace hipify::ast
