#include "perl_flags.h"

#include <algorithm>
#include <map>

namespace hipify::cli {

std::vector<std::string> withoutPerlFlags(std::vector<std::string> arguments) {
  const std::map<std::string, std::vector<std::string>> meanings = {
      {"inplace", {"--in-place"}},
      {"print-stats", {"--print-stats"}},
      {"examine", {"--print-stats", "--dry-run", "--no-output"}},
      {"no-output", {"--dry-run", "--no-output"}},
      {"roc", {"--roc"}},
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
    const auto meaning = dashes == 0 ? meanings.end() : meanings.find(argument->substr(dashes));
    if (meaning != meanings.end()) {
      usesPerlFlag |= dashes == 1;
      ours.insert(ours.end(), meaning->second.begin(), meaning->second.end());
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

}  // namespace hipify::cli
