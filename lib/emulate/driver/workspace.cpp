#include "emulate/driver/workspace.h"

#include <optional>

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/raw_ostream.h>

#include "emulate/failure.h"

namespace hipify::emulate {

using namespace llvm;

namespace {

void writeFile(const std::string& path, StringRef text) {
  Error problem = writeToOutput(path, [&](raw_ostream& file) {
    file << text;
    return Error::success();
  });
  if (problem) throw Failure(toString(std::move(problem)));
}

}  // namespace

std::unique_ptr<MemoryBuffer> readFile(const std::string& path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file) throw Failure("cannot read " + path + ": " + file.getError().message());
  return std::move(*file);
}

Workspace::Workspace(bool showsCommands) : showsCommands_(showsCommands) {
  SmallString<128> folder;
  if (const std::error_code problem = sys::fs::createUniqueDirectory("hipify-emulate", folder)) {
    throw Failure("cannot make a temporary folder: " + problem.message());
  }
  folder_ = folder.str();
}

Workspace::~Workspace() { std::ignore = sys::fs::remove_directories(folder_); }

std::string Workspace::newPath(StringRef name) {
  return folder_ + "/" + std::to_string(++paths_) + "-" + name.str();
}

std::string Workspace::write(StringRef name, StringRef text) {
  std::string path = newPath(name);
  writeFile(path, text);
  return path;
}

void Workspace::removeOwnFilesFrom(const std::string& dependencyFile) const {
  const std::unique_ptr<MemoryBuffer> list = readFile(dependencyFile);
  std::string kept;
  for (const StringRef line : split(list->getBuffer(), '\n')) {
    // The linker escapes some characters, which the folder's own name does not have.
    if (!line.contains(sys::path::filename(folder_))) kept += line.str() + "\n";
  }
  writeFile(dependencyFile, kept);
}

bool Workspace::execute(const Words& command, const std::string& errorFile) const {
  if (showsCommands_) errs() << join(command, " ") << "\n";
  const std::vector<StringRef> words(command.begin(), command.end());
  std::optional<StringRef> redirects[3];
  if (!errorFile.empty()) redirects[2] = errorFile;
  std::string problem;
  const int status = sys::ExecuteAndWait(words[0], words, std::nullopt, redirects, 0, 0, &problem);
  if (status < 0) throw Failure(command[0] + ": " + problem);
  return status == 0;
}

void Workspace::run(const Words& command) const {
  if (!execute(command, "")) throw Failure("");
}

bool Workspace::attempt(const Words& command, std::string& errors) {
  const std::string file = newPath("errors");
  const bool succeeded = execute(command, file);
  errors = readFile(file)->getBuffer();
  return succeeded;
}

}  // namespace hipify::emulate
