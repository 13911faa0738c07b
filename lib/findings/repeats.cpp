#include "findings/repeats.h"

#include <map>
#include <set>

#include "support/text.h"

namespace hipify {

void mergeRepeatsInFile(std::vector<Finding>& findings) {
  std::set<unsigned> lines;
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.check == "device-launch" && !lines.insert(finding.line).second;
  });
}

void mergeRepeatsInRun(std::vector<Finding>& findings) {
  const auto isSwitch = [](const Finding& finding) { return finding.check == "target-switch"; };
  std::map<std::string, size_t> files;
  std::erase_if(findings, [&](const Finding& finding) {
    return isSwitch(finding) && ++files[finding.subject] > 1;
  });
  for (Finding& finding : findings) {
    const size_t others = isSwitch(finding) ? files[finding.subject] - 1 : 0;
    if (others > 0) finding.message += cat(" (also tested in ", counted(others, "other file"), ')');
  }
}

}  // namespace hipify
