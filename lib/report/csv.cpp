// Statistics, one count a row, quoted as RFC 4180 says.

#include <array>
#include <map>

#include "hipify/check.h"
#include "hipify/report.h"
#include "support/text.h"

namespace hipify {
namespace {

std::string field(std::string text) {
  // A spreadsheet would run it as a formula.
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == npos) return text;
  return cat('"', replaceAll(text, "\"", "\"\""), '"');
}

}  // namespace

std::string toCsv(const CheckResult& result) {
  std::string text = "section,name,detail,target,count\r\n";
  const auto row = [&](const std::array<std::string, 4>& fields, size_t count) {
    for (const std::string& one : fields) text += field(one) + ',';
    text += cat(count, "\r\n");
  };
  row({"format", "version"}, 1);
  row({"total", "files"}, result.files);
  row({"total", "cuda-files"}, result.cudaFiles);
  row({"total", "files-needing-work"}, result.filesNeedingWork());
  row({"total", "suppressed"}, result.suppressed);
  row({"total", "in-baseline"}, result.inBaseline);
  for (const LibraryUse& use : result.libraries) {
    row({"library", use.library, "translated", use.target}, use.translated);
    row({"library", use.library, "untranslated", use.target}, use.untranslated);
  }
  std::map<std::array<std::string, 4>, size_t> counts;
  for (const CheckFinding& finding : result.findings) {
    const std::string level(finding.handled ? "handled" : nameOf(finding.level));
    for (const std::string& target : finding.targets) {
      ++counts[{"check", finding.check, level, target}];
      ++counts[{"file", finding.file, level, target}];
      if (!finding.subject.empty()) ++counts[{"subject", finding.subject, finding.check, target}];
    }
  }
  for (const auto& [fields, count] : counts) row(fields, count);
  return text;
}

}  // namespace hipify
