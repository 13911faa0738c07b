#include "target/port_flags.h"

#include <llvm/ADT/STLExtras.h>

#include "profile/documents.h"
#include "profile/setting_table.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Oldest first, with the names that standards had as drafts. The size for one that is not known.
size_t ageOf(std::string_view standard) {
  constexpr std::string_view kYears[] = {"98", "03", "0x", "11", "1y",
                                         "14", "1z", "17", "2a", "20"};
  return llvm::find(kYears, standard.substr(standard.rfind('+') + 1)) - std::begin(kYears);
}

}  // namespace

Node toolchainSettings(const Settings& settings) {
  if (settings.verify.isMap() && settings.verify.has("languages")) return settings.verify;
  Node merged = builtInDocument("parts/verify", settings.target).value_or(Node())["verify"];
  for (const auto& [key, value] : settings.verify.entries()) merged.set(key, value);
  return merged;
}

CompileFlags withSettings(CompileFlags flags, const Settings& settings) {
  std::vector<std::string>& folders = flags.includeDirs;
  folders.insert(folders.begin(), settings.includeDirs.begin(), settings.includeDirs.end());
  for (std::string& folder : folders) folder = absolutePath(folder);
  for (const std::string& define : settings.defines) flags.macros.push_back("-D" + define);
  for (const std::string& name : settings.undefines) flags.macros.push_back("-U" + name);
  return flags;
}

PortFlags::PortFlags(const Settings& settings) {
  const Node facts = toolchainSettings(settings);
  defines_ = facts["defines"].texts();
  llvm::append_range(defines_, facts["project-defines"].texts());
  oldestStandard_ = facts["standard"].text();
}

void PortFlags::findPackages(const Settings& settings) {
  // The working directory leaves the path first, since it may be a checkout that is not trusted.
  constexpr const char* kScript =
      "import sys; sys.path[:] = filter(None, sys.path); import importlib.util, sysconfig\n"
      "print(sysconfig.get_path('include')); found = importlib.util.find_spec(sys.argv[1])\n"
      "print(*(found and found.submodule_search_locations or [''])[:1])";
  const Node facts = toolchainSettings(settings);
  for (const auto& [package, folders] : facts["python-packages"].entries()) {
    const std::string python = findProgram("python3");
    const std::string said =
        python.empty() ? "" : runProgram({python, "-c", kScript, package}).output;
    const auto [headers, installed] = llvm::StringRef(said).rtrim().split('\n');
    const std::string named = settings[package].text();
    const std::string root = named.empty() ? installed.str() : named;
    if (!headers.empty()) includeDirs_.push_back(headers.str());
    for (const std::string& folder : folders.texts()) {
      if (!root.empty()) includeDirs_.push_back(absolutePath(joinPath(root, folder)));
    }
  }
}

void PortFlags::addSwitches(const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    const auto isIt = [&](const std::string& one) { return macroNameOf(one) == finding.subject; };
    if (finding.check == "target-switch" && llvm::none_of(defines_, isIt))
      defines_.push_back(finding.subject);
  }
}

std::string PortFlags::standard(std::string_view wanted) const {
  if (wanted.empty()) return oldestStandard_;
  if (oldestStandard_.empty() || !contains(wanted, "++") || ageOf(wanted) >= ageOf(oldestStandard_))
    return std::string(wanted);
  return cat(wanted.substr(0, wanted.rfind('+')),
             oldestStandard_.substr(oldestStandard_.rfind('+')));
}

}  // namespace hipify
