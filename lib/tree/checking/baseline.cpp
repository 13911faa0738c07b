#include "tree/checking/baseline.h"

#include <map>
#include <tuple>

#include <llvm/ADT/StringExtras.h>

#include "support/data/json.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr int64_t kVersion = 1;
constexpr std::string_view kFormat = "hipify-cpp-baseline";

struct Baseline {
  std::string root;                                               // Absolute.
  std::map<std::pair<std::string, std::string>, int64_t> counts;  // By file and fingerprint.
};

std::string realFolderOf(const std::string& path) {
  return realPath(joinPath(folderOf(path), "."));
}

Baseline readBaseline(const std::string& path) {
  const llvm::json::Value parsed = parseJson(readDataFile(path), path);
  const llvm::json::Object* document = parsed.getAsObject();
  if (document == nullptr || document->getString("format") != llvm::StringRef(kFormat))
    fail("not a baseline; write one with --write-baseline", path);
  if (!document->getInteger("version")) fail("the baseline's 'version' is not a number", path);
  if (document->getInteger("version") != kVersion)
    fail("this baseline has another version of the format; update hipify-cpp", path);
  const llvm::json::Array* entries = document->getArray("findings");
  if (entries == nullptr) fail("the baseline has no list of 'findings'", path);

  Baseline baseline{
      normalPath(joinPath(realFolderOf(path), document->getString("root").value_or(".")))};
  for (const llvm::json::Value& value : *entries) {
    const llvm::json::Object* entry = value.getAsObject();
    if (entry == nullptr || !entry->getString("file") || !entry->getString("fingerprint"))
      fail("each of the baseline's findings needs a 'file' and a 'fingerprint'", path);
    baseline.counts[{entry->getString("file")->str(), entry->getString("fingerprint")->str()}] +=
        entry->getInteger("count").value_or(1);
  }
  return baseline;
}

}  // namespace

std::string fingerprintOf(const Finding& finding) {
  std::string line = finding.sourceLine;
  std::erase_if(line, llvm::isSpace);
  return hexadecimal(hashOf(cat(finding.check, '\n', finding.subject, '\n', line)));
}

void applyBaseline(const std::string& path, CheckResult& result) {
  Baseline baseline = readBaseline(path);
  std::vector<CheckFinding> fresh;
  for (CheckFinding& finding : result.findings) {
    // A run over a part of the tree has another root, and so has one over a copy of it.
    const std::string source = normalPath(joinPath(result.root, finding.file));
    const std::string file =
        isWithin(source, baseline.root) ? relativePath(source, baseline.root) : finding.file;
    const auto known = baseline.counts.find({jsonText(file), finding.fingerprint});
    if (!finding.handled && known != baseline.counts.end() && known->second-- > 0) {
      ++result.inBaseline;
    } else {
      fresh.push_back(std::move(finding));
    }
  }
  result.findings = std::move(fresh);
}

Result<size_t> writeBaseline(const CheckResult& result, const std::string& path) {
  return guarded([&] {
    if (result.cancelled) fail("the check was stopped early, so no baseline is written", path);
    std::map<std::tuple<std::string, std::string, std::string, std::string>, int64_t> counts;
    size_t total = 0;
    for (const CheckFinding& finding : result.findings) {
      if (finding.handled) continue;
      ++counts[{finding.file, finding.check, finding.subject, finding.fingerprint}];
      ++total;
    }
    const std::string root = relativePath(result.root, realFolderOf(path));
    const std::string text = jsonDocument([&](llvm::json::OStream& json) {
      json.attribute("format", jsonText(kFormat));
      json.attribute("version", kVersion);
      json.attribute("root", jsonText(root.empty() ? "." : root));
      json.attributeArray("findings", [&] {
        for (const auto& entry : counts) {
          json.object([&] {
            const auto& [file, check, subject, fingerprint] = entry.first;
            json.attribute("file", jsonText(file));
            json.attribute("check", check);
            json.attribute("subject", jsonText(subject));
            json.attribute("fingerprint", fingerprint);
            json.attribute("count", entry.second);
          });
        }
      });
    });
    // Not parsed, so that one with a merge conflict can be written anew.
    writeNamedFile(path, text, "a baseline", [](std::string_view old) {
      return trimmed(withoutByteOrderMark(old)).starts_with('{') && contains(old, kFormat);
    });
    return total;
  });
}

}  // namespace hipify
