#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "support/lazy.h"
#include "support/programs.h"
#include "target/toolchain.h"
#include "toolchain/compile_memory.h"

namespace hipify {

struct CompileJob {
  const Node* language;
  std::vector<std::string> flags;  ///< From the compiler's path on, without an action or files.
  std::string file;
  std::string object;  ///< Empty for a check of the syntax.
  bool keepsObject = false;

  std::vector<std::string> command() const;
};

/// Runs the target's compiler, and says what each job read.
///
/// Jobs that begin with the toolkit's main header share one precompiled copy of it. Clang stops at
/// the first side that fails, so the host and the device are compiled apart.
class UnitCompiler {
 public:
  UnitCompiler(const Toolchain& toolchain, const std::vector<CompileJob>& jobs);

  /// Safe to call from several threads.
  Verdict compile(size_t index) const;

 private:
  struct Prelude {
    std::vector<std::string> flags;  ///< To use it. None if it could not be made.
    std::vector<std::string> inputs;
  };

  std::vector<std::string> sidesOf(const CompileJob& job) const;
  bool beginsWithPrelude(const CompileJob& job) const;
  Prelude precompile(std::vector<std::string> command, const std::string& name) const;
  Verdict run(std::vector<std::string> command) const;

  const Toolchain& toolchain_;
  const Node& settings_;
  const std::vector<CompileJob>& jobs_;
  ScratchFolder scratch_;
  std::deque<Lazy<Prelude>> preludes_;
  std::map<std::pair<size_t, std::string>, const Lazy<Prelude>*> preludeOf_;  // By job and side.
};

}  // namespace hipify
