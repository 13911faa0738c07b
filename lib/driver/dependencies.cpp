#include "driver/dependencies.h"

#include "support/files.h"
#include "support/text.h"

namespace hipify::driver {

Words readDependencies(const std::string& path) {
  const std::string rule = replaceAll(readFile(path), "\\\n", " ");
  Words files(1);
  for (size_t at = rule.find(": ") + 1; at < rule.size() && rule[at] != '\n'; ++at) {
    const std::string_view pair = std::string_view(rule).substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      files.back() += rule[++at];
    } else if (rule[at] == ' ') {
      files.emplace_back();
    } else {
      files.back() += rule[at];
    }
  }
  std::erase(files, "");
  return files;
}

std::string escapedForMake(std::string_view path) {
  return replaceAll(replaceAll(replaceAll(path, " ", "\\ "), "#", "\\#"), "$", "$$");
}

std::string dependencyRule(const std::string& target, const Words& files, bool addsPhonyRules) {
  Words escaped;
  for (const std::string& file : files) escaped.push_back(escapedForMake(file));
  std::string text = cat(target, " : ", join(escaped, " \\\n    "), '\n');
  for (size_t index = 1; addsPhonyRules && index < escaped.size(); ++index)
    text += cat('\n', escaped[index], ":\n");
  return text;
}

}  // namespace hipify::driver
