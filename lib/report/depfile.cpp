// What a build tool needs to redo exactly what an edit affects.

#include <algorithm>
#include <set>

#include <llvm/ADT/StringExtras.h>

#include "hipify/build.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/named_file.h"
#include "tree/profile.h"

namespace hipify {
namespace {

constexpr std::string_view kMissingInput = "hipify-cpp-could-not-list-every-input";

/// Make and Ninja agree on no escape for the other characters, and Make runs what follows a `;`.
bool isSpellable(std::string_view path) {
  const auto isPlain = [](char c) {
    return isWordByte(c) || uint8_t(c) >= 0x80 ||
           std::string_view("/.-+,@!~(){} #$:").find(c) != npos;
  };
  // For Make, `a(b)` is a member of an archive, `~a` a home folder, and `.A` a special target.
  const bool isSpecial = path.ends_with(')') || path.ends_with(' ') || path.ends_with(':') ||
                         path.starts_with('~') ||
                         (path.starts_with('.') && path.size() > 1 && llvm::isUpper(path[1]));
  return !isSpecial && std::ranges::all_of(path, isPlain);
}

/// From the working directory, if that avoids an odd name above it. Empty if it cannot be spelled.
std::string spelled(std::string path) {
  if (!isSpellable(path)) path = relativePath(absolutePath(path), realPath("."));
  if (!isSpellable(path)) return {};
  path = replaceAll(path, "$", "$$");
  for (const char* special : {"#", " ", ":"}) path = replaceAll(path, special, cat('\\', special));
  return path;
}

std::set<std::string> settingsFilesOf(const Options& options) {
  const LoadedSettings loaded = loadSettings(options);
  std::set<std::string> files(loaded.files.begin(), loaded.files.end());
  for (const std::string& table : loaded.settings.mappingFiles) files.insert(table);
  for (const auto& [name, value] : loaded.settings.values.entries()) {
    if (value.origin().file) files.insert(*value.origin().file);
  }
  return files;
}

struct Depfile {
  std::string text;
  std::vector<std::string> leftOut;
};

Depfile depfileOf(const std::string& target, std::set<std::string> inputs,
                  const TreeResult& result) {
  for (const FileResult& file : result.files) inputs.insert(joinPath(result.root, file.source));
  const std::string targetName = spelled(target);
  if (targetName.empty()) return {"", {target}};
  Depfile depfile{targetName + ':'};
  std::set<std::string> names;
  for (const std::string& input : inputs) {
    if (!isFile(input)) continue;
    std::string name = spelled(absolutePath(input));
    if (name.empty()) depfile.leftOut.push_back(input);
    if (!name.empty()) names.insert(std::move(name));
  }
  for (const std::string& name : names) depfile.text += " \\\n  " + name;
  depfile.text += '\n';
  // As with -MP: Make does not stop at an input that has been deleted.
  for (const std::string& name : names) depfile.text += cat('\n', name, ":\n");
  return depfile;
}

std::string completeDepfileOf(const std::string& target, const Options& options,
                              const TreeResult& result) {
  Depfile depfile = depfileOf(target, settingsFilesOf(options), result);
  if (!depfile.leftOut.empty()) {
    fail("Make or Ninja would not take this name as text, so no depfile is written; rename it",
         depfile.leftOut[0]);
  }
  return std::move(depfile.text);
}

}  // namespace

Result<std::string> makeDepfile(const std::string& target, const Options& options,
                                const TreeResult& result) {
  return guarded([&] { return completeDepfileOf(target, options, result); });
}

std::string toDepfile(const std::string& target, const Options& options, const TreeResult& result) {
  const Result<std::string> complete = makeDepfile(target, options, result);
  if (complete) return *complete;
  const auto settingsFiles = guarded([&] { return settingsFilesOf(options); });
  const Depfile partial =
      depfileOf(target, settingsFiles ? *settingsFiles : std::set<std::string>(), result);
  if (partial.text.empty()) return {};
  // An input that never exists makes the rule run in every build.
  return cat(partial.text, '\n', spelled(target), ": ", kMissingInput, "\n\n", kMissingInput,
             ":\n");
}

std::optional<Error> writeDepfile(const std::string& path, const Options& options,
                                  const TreeResult& result) {
  return failureOf([&] {
    writeNamedFile(
        path, completeDepfileOf(path, options, result), "a depfile", [&](llvm::StringRef old) {
          llvm::StringRef target = old.split('\n').first.rtrim(" \\");
          return target.consume_back(":") && fileNameOf(target) == fileNameOf(spelled(path));
        });
  });
}

}  // namespace hipify
