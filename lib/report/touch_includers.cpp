// For a build that knows of no headers: an output is made as new as the outputs that it includes.

#include <algorithm>
#include <filesystem>

#include "hipify/build.h"
#include "source/header_cache.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {
namespace {

std::filesystem::file_time_type writeTimeOf(const std::string& path) {
  std::error_code error;
  const auto time = std::filesystem::last_write_time(path, error);
  if (error) fail("cannot read the time: " + error.message(), path);
  return time;
}

size_t touchOutputs(const TreeResult& result) {
  PathList outputs;
  for (const FileResult& file : result.files) {
    if (file.status == FileStatus::Written || file.status == FileStatus::UpToDate)
      outputs.add(file.output);
  }
  const IncludeResolver resolver({.root = result.outputRoot, .listFiles = [&] { return outputs; }});
  HeaderCache headers(resolver, [](const std::string& path) { return readFile(path); });
  size_t touched = 0;
  for (const std::string& output : outputs.all()) {
    const std::string path = joinPath(result.outputRoot, output);
    const auto own = writeTimeOf(path);
    auto newest = own;
    for (const Header* header : headers.closureOf({&path, 1}))
      newest = std::max(newest, writeTimeOf(header->source()));
    if (newest == own) continue;
    std::error_code error;
    std::filesystem::last_write_time(path, newest, error);
    if (error) fail("cannot set the time: " + error.message(), path);
    ++touched;
  }
  return touched;
}

}  // namespace

Result<size_t> touchIncluders(const TreeResult& result) {
  return guarded([&] { return touchOutputs(result); });
}

}  // namespace hipify
