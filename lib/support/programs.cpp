#include "support/programs.h"

#include <tuple>

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {

ScratchFolder::ScratchFolder() {
  llvm::SmallString<128> made;
  if (const auto error = llvm::sys::fs::createUniqueDirectory("hipify-cpp", made))
    fail("cannot make a temporary folder: " + error.message());
  path_ = made.str();
  access_.allow(path_);
}

ScratchFolder::~ScratchFolder() {
  access_.revoke(path_);
  std::ignore = llvm::sys::fs::remove_directories(path_);
}

std::string ScratchFolder::path(std::string_view name) const { return joinPath(path_, name); }

std::string ScratchFolder::write(std::string_view name, std::string_view text) const {
  writeAtomically(path(name), text);
  return path(name);
}

std::string findProgram(const std::string& name) {
  if (name.empty()) return {};
  const auto found = llvm::sys::findProgramByName(name);
  return found && isFile(*found) && llvm::sys::fs::can_execute(*found) ? absolutePath(*found) : "";
}

ProgramRun runProgram(const std::vector<std::string>& command, std::string_view input,
                      unsigned seconds) {
  const ScratchFolder folder;
  const std::string in = folder.write("in", input);
  const std::string out = folder.write("out", ""), errors = folder.write("errors", "");
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  ProgramRun run;
  run.status = llvm::sys::ExecuteAndWait(words[0], words, std::nullopt, {in, out, errors}, seconds,
                                         /*MemoryLimit=*/0, &run.problem);
  run.output = readFile(out, SIZE_MAX);
  run.errors = readFile(errors, SIZE_MAX);
  return run;
}

}  // namespace hipify
