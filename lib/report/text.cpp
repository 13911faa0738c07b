#include "support/text.h"

#include <array>

#include "hipify/report.h"

namespace hipify {

std::string_view nameOf(Level level) {
  return std::array{"note", "warning", "error"}[size_t(level)];
}

std::string_view nameOf(FileStatus status) {
  return std::array{"written", "up-to-date", "unchanged", "skipped",
                    "removed", "restored",   "failed"}[size_t(status)];
}

std::string describe(const Finding& finding) {
  std::string place = finding.path.empty() ? "hipify-cpp" : finding.path;
  if (finding.line != 0) place += cat(':', finding.line);
  if (finding.column != 0) place += cat(':', finding.column);
  return cat(place, ": ", nameOf(finding.level), ": ", finding.message, " [", finding.check, ']');
}

std::string summarize(const TreeResult& result) {
  std::vector<std::string> counts;
  for (int index = 0; index <= int(FileStatus::Failed); ++index) {
    const size_t count = result.count(FileStatus(index));
    if (count > 0)
      counts.push_back(cat(count, ' ', replaceAll(nameOf(FileStatus(index)), "-", " ")));
  }
  std::string line = counts.empty()
                         ? "no files"
                         : cat(counted(result.files.size(), "file"), ": ", join(counts, ", "));
  if (result.cancelled) line += "; stopped early";
  if (result.dryRun) line += " (dry run: nothing was changed)";
  return line;
}

}  // namespace hipify
