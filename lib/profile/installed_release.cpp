#include "profile/installed_release.h"

#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {
namespace {

std::string releaseIn(const std::string& header) {
  const std::string text = readDataFile(header);
  std::vector<std::string> numbers;
  for (const char* part : {"MAJOR", "MINOR", "PATCH"}) {
    std::string number;
    if (!partialMatch(text, cat(R"(#\s*define\s+\w+_VERSION_)", part, R"(\s+(\d+))"), &number))
      break;
    numbers.push_back(number);
  }
  return join(numbers, ".");
}

}  // namespace

std::string installedRelease(const Node& probe) {
  probe.allowKeys({"variables", "folder", "headers"});
  std::string folder;
  for (const std::string& variable : probe["variables"].texts()) {
    if (folder.empty()) folder = environmentVariable(variable);
  }
  if (folder.empty()) folder = probe["folder"].text();
  for (const std::string& header : probe["headers"].texts()) {
    const std::string path = joinPath(folder, header);
    if (isFile(path)) return releaseIn(path);
  }
  return {};
}

}  // namespace hipify
