#include "target/units.h"

#include <algorithm>
#include <map>

#include "source/conditionals.h"
#include "source/file_index.h"
#include "source/include_resolver.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

/// The sources that others include, each with whether that happens outside any `#if`.
std::map<std::string, bool> includedSources(const std::vector<PortedFile>& files,
                                            const Toolchain& toolchain) {
  std::vector<std::string> outputs;
  outputs.reserve(files.size());
  for (const PortedFile& file : files) outputs.push_back(file.output);
  const FileIndex index("/", outputs);
  const auto isSource = [&](const IncludeName& one) {
    return toolchain.languageOf(one.name, false) != nullptr;
  };
  std::map<std::string, bool> included;
  for (const PortedFile& file : files) {
    if (std::ranges::none_of(scanIncludes(*file.text), isSource)) continue;
    const Tokens tokens(*file.text);
    const Conditionals conditionals(tokens);
    for (const Include& include : tokens.includes()) {
      const std::string name = replaceAll(include.name, "\\", "/");
      std::string target = normalPath(joinPath(folderOf(file.output), name));
      if (std::ranges::find(outputs, target) == outputs.end())
        target = index.find(file.output, name).source;
      if (target != file.output)
        included[target] |= conditionals.isUnconditional(include.directive.first);
    }
  }
  return included;
}

bool definesMain(const std::string& text) {
  const Tokens tokens(text);
  return std::ranges::any_of(tokens.find("main"), [&](size_t at) {
    return tokens[at - 1].is("int") && tokens[at + 1].is("(");
  });
}

}  // namespace

std::vector<CompileUnit> selectCompileUnits(const std::vector<PortedFile>& files,
                                            const Toolchain& toolchain,
                                            const CompileCommands* database) {
  const std::map<std::string, bool> included = includedSources(files, toolchain);
  const Node* device = &toolchain.deviceLanguage();
  std::vector<CompileUnit> units;
  for (size_t index = 0; index < files.size(); ++index) {
    const PortedFile& file = files[index];
    const CompileFlags* command = database != nullptr ? database->find(file.source) : nullptr;
    const bool hasKernels = command != nullptr ? command->cuda : contains(*file.text, "__global__");
    CompileUnit unit{index, toolchain.languageOf(file.output, hasKernels)};
    if (file.isNamed && unit.language == nullptr) unit.language = device;
    if (unit.language == nullptr || !(file.isNamed || file.usesToolkit || unit.language == device))
      continue;
    const auto inclusion = included.find(file.output);
    if (inclusion != included.end() && !file.isNamed && command == nullptr &&
        !definesMain(*file.text)) {
      if (inclusion->second) continue;
      unit.isTentative = true;
    }
    units.push_back(unit);
  }
  return units;
}

}  // namespace hipify
