// What a build tool needs to redo exactly what an edit affects.

#include <algorithm>
#include <filesystem>
#include <set>

#include "hipify/build.h"
#include "profile/settings.h"
#include "rewrite/header_cache.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// As compilers escape names for `-MD`.
std::string escaped(std::string_view path) {
  return replaceAll(replaceAll(replaceAll(path, "$", "$$"), "#", "\\#"), " ", "\\ ");
}

/// The files that gave a setting its value, or that a setting names as a table.
void addSettingsFiles(const Options& options, std::set<std::string>& inputs) {
  const auto loaded = guarded([&] { return loadSettings(options); });
  if (!loaded) return;
  inputs.insert({options.project, joinPath(loaded->inputs.root, "hipify-cpp.yaml")});
  for (const std::string& table : loaded->values["mappings"].texts()) inputs.insert(table);
  for (const auto& [name, value] : loaded->values.entries()) {
    if (value.origin().file) inputs.insert(*value.origin().file);
  }
}

}  // namespace

std::string toDepfile(const std::string& target, const Options& options, const TreeResult& result) {
  std::set<std::string> inputs;
  addSettingsFiles(options, inputs);
  for (const FileResult& file : result.files) inputs.insert(joinPath(result.root, file.source));
  std::string text = escaped(target) + ':';
  for (const std::string& input : inputs) {
    if (isFile(input)) text += " \\\n  " + escaped(absolutePath(input));
  }
  return text + '\n';
}

Result<size_t> touchIncluders(const TreeResult& result) {
  PathList outputs;
  for (const FileResult& file : result.files) {
    if (file.status == FileStatus::Written || file.status == FileStatus::UpToDate)
      outputs.add(file.output);
  }
  const IncludeResolver resolver(result.outputRoot, {}, outputs);
  HeaderCache headers(resolver, [](const std::string& path) { return readFile(path); });
  size_t touched = 0;
  for (const std::string& output : outputs.all()) {
    const std::string path = joinPath(result.outputRoot, output);
    std::error_code error;
    const auto own = std::filesystem::last_write_time(path, error);
    auto newest = own;
    for (const Header* header : headers.reachedFrom(path, headers.get(path).text()))
      newest = std::max(newest, std::filesystem::last_write_time(header->source(), error));
    if (newest == own) continue;
    std::filesystem::last_write_time(path, newest, error);
    if (error) return Error{"cannot set the time: " + error.message(), path};
    ++touched;
  }
  return touched;
}

}  // namespace hipify
