#include "perl_flags.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <map>
#include <sstream>

#include "hipify/mappings.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

Command::Receiver appendEachTo(std::vector<std::string>& words) {
  return [&words](const std::string& list) {
    std::istringstream stream(list);
    for (std::string word; std::getline(stream, word, ',');) words.push_back(word);
  };
}

std::string newestReleaseInTables() {
  Options rocm;
  rocm.target = "rocm";
  std::string newest;
  const auto rows = listMappings(rocm);
  for (const Mapping& row : rows ? *rows : std::vector<Mapping>()) {
    if (strverscmp(row.added.c_str(), newest.c_str()) > 0) newest = row.added;
  }
  return newest;
}

}  // namespace

std::vector<std::string> withoutPerlFlags(std::vector<std::string> arguments) {
  const std::map<std::string, std::vector<std::string>> meanings = {
      {"inplace", {"--in-place"}},
      {"print-stats", {"--print-stats"}},
      {"examine", {"--print-stats", "--dry-run", "--no-output"}},
      {"no-output", {"--dry-run", "--no-output"}},
      {"roc", {"--roc"}},
      {"miopen", {}},  // cuDNN always becomes MIOpen.
      {"whitelist", {"--whitelist"}},
      {"exclude-dirs", {"--exclude-dirs"}},
      {"exclude-files", {"--exclude-files"}},
      {"help", {"--help"}},
      {"experimental", {}},  // Such names are always translated; `check` reports them.
      {"quiet-warnings", {"--quiet"}},
      {"cuda-kernel-execution-syntax", {"--launch=keep"}},
      {"hip-kernel-execution-syntax", {"--launch=macro"}},
  };
  std::vector<std::string> ours;
  bool usesPerlFlag = false;
  const auto end = std::ranges::find(arguments, "--");
  for (auto argument = arguments.begin(); argument != end; ++argument) {
    const size_t dashes = std::min(argument->find_first_not_of('-'), argument->size());
    const size_t equals = dashes == 1 ? argument->find('=') : std::string::npos;
    const auto meaning =
        dashes == 0 ? meanings.end() : meanings.find(argument->substr(dashes, equals - dashes));
    if (*argument == "-version") {
      usesPerlFlag = true;
      ours.emplace_back("--hip-version");
    } else if (meaning != meanings.end()) {
      usesPerlFlag |= dashes == 1;
      ours.insert(ours.end(), meaning->second.begin(), meaning->second.end());
      if (equals != std::string::npos) ours.push_back(argument->substr(equals + 1));
    } else {
      ours.push_back(argument->starts_with("-o=") ? "--output" + argument->substr(2) : *argument);
    }
  }
  const auto namesTarget = [](const std::string& argument) {
    return argument.starts_with("--target");
  };
  if (usesPerlFlag && std::ranges::none_of(ours, namesTarget)) ours.emplace_back("--target=rocm");
  ours.insert(ours.end(), end, arguments.end());
  return ours;
}

void HipifyPerlFlags::add(Command& command) {
  command.heading("As in hipify-perl");
  command.each("--whitelist", "NAME,NAME", "Report nothing about these names",
               appendEachTo(whitelist_));
  command.each("--exclude-dirs", "DIR,DIR", "Skip the named files that lie right in these folders",
               appendEachTo(excludedFolders_));
  command.each("--exclude-files", "FILE,FILE", "Skip these of the named files",
               appendEachTo(excludedFiles_));
  command.flag("--hip-version", printsVersion_, "Print the newest release that the tables know");
}

bool HipifyPerlFlags::excludes(const std::string& file) const {
  namespace fs = std::filesystem;
  std::error_code error;
  const auto has = [&](const std::vector<std::string>& paths, const fs::path& path) {
    return std::ranges::any_of(paths, [&](auto& one) { return fs::equivalent(one, path, error); });
  };
  return has(excludedFiles_, file) ||
         has(excludedFolders_, fs::canonical(file, error).parent_path());
}

std::optional<int> HipifyPerlFlags::apply(Options& options, bool quiet) const {
  if (printsVersion_) printError("HIP version " + newestReleaseInTables() + '\n');
  if (printsVersion_ && options.paths.empty()) return kDone;
  if (excludedFiles_.empty() && excludedFolders_.empty()) return std::nullopt;
  const auto isFolder = [](const std::string& path) { return std::filesystem::is_directory(path); };
  if (options.paths.empty() || std::ranges::any_of(options.paths, isFolder))
    return refuse(
        {"--exclude-dirs and --exclude-files are for named files; with a folder, use --ignore"});
  std::erase_if(options.paths, [&](const std::string& file) {
    const bool isExcluded = excludes(file);
    if (isExcluded && !quiet) printError("hipify-cpp: skipping the excluded file " + file + '\n');
    return isExcluded;
  });
  return options.paths.empty() ? std::optional<int>(kDone) : std::nullopt;
}

void HipifyPerlFlags::dropWhitelisted(std::vector<Finding>& findings) const {
  std::erase_if(findings, [&](const Finding& finding) {
    return !finding.subject.empty() && std::ranges::count(whitelist_, finding.subject) != 0;
  });
}

}  // namespace hipify::cli
