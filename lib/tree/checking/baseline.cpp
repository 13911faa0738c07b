#include "tree/checking/baseline.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include <llvm/ADT/StringExtras.h>

#include "support/data/json.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/named_file.h"

namespace hipify {
namespace {

constexpr int64_t kVersion = 1;
constexpr std::string_view kFormat = "hipify-cpp-baseline";

using Counts = std::map<std::string, int64_t>;  // By fingerprint.
using CountsByFile = std::map<std::string, Counts>;

struct Baseline {
  std::string root;  // Absolute.
  CountsByFile files;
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
    baseline.files[entry->getString("file")->str()][entry->getString("fingerprint")->str()] +=
        entry->getInteger("count").value_or(1);
  }
  return baseline;
}

/// Gives the entries of each file that is gone to the new file that shares most findings with it.
/// `root` is where the baseline's paths start in the tree being checked.
void followRenames(Baseline& baseline, const CountsByFile& found, const std::string& root,
                   const Selection& selection) {
  std::map<std::string, std::vector<std::string>> goneFiles;  // By fingerprint.
  for (const auto& [file, counts] : baseline.files) {
    if (found.contains(file) || isFile(joinPath(root, file))) continue;
    for (const auto& entry : counts) goneFiles[entry.first].push_back(file);
  }
  struct Rename {
    int64_t shared;
    size_t commonEnding;  // Of the paths: a moved folder keeps the names in it.
    std::string from, to;
  };
  std::vector<Rename> renames;
  for (const auto& [file, counts] : found) {
    if (baseline.files.contains(file)) continue;
    std::map<std::string, int64_t> shared;
    for (const auto& [fingerprint, count] : counts) {
      for (const std::string& gone : goneFiles[fingerprint])
        shared[gone] += std::min(count, baseline.files[gone][fingerprint]);
    }
    for (const auto& [gone, count] : shared) {
      const auto differs = std::mismatch(file.rbegin(), file.rend(), gone.rbegin(), gone.rend());
      if (selection.mayBeRenamed(normalPath(joinPath(root, gone)),
                                 normalPath(joinPath(root, file))))
        renames.push_back({count, size_t(differs.first - file.rbegin()), gone, file});
    }
  }
  std::ranges::stable_sort(renames, std::greater(), [](const Rename& rename) {
    return std::pair(rename.shared, rename.commonEnding);
  });
  for (const Rename& rename : renames) {
    if (baseline.files.contains(rename.from) && !baseline.files.contains(rename.to))
      baseline.files[rename.to] = std::move(baseline.files.extract(rename.from).mapped());
  }
}

}  // namespace

std::string fingerprintOf(const Finding& finding) {
  std::string line = finding.sourceLine;
  std::erase_if(line, llvm::isSpace);
  return hexadecimal(hashOf(cat(finding.check, '\n', finding.subject, '\n', line)));
}

void applyBaseline(const std::string& path, const Selection& selection, CheckResult& result) {
  Baseline baseline = readBaseline(path);
  // A run over a part of the tree has another root, and so has one over a copy of it.
  const bool isSameTree =
      isWithin(result.root, baseline.root) || isWithin(baseline.root, result.root);
  const std::string& root = isSameTree ? baseline.root : result.root;
  const auto fileOf = [&](const CheckFinding& finding) {
    return jsonText(relativePath(normalPath(joinPath(result.root, finding.file)), root));
  };
  CountsByFile found;
  for (const CheckFinding& finding : result.findings) {
    if (!finding.handled) ++found[fileOf(finding)][finding.fingerprint];
  }
  followRenames(baseline, found, root, selection);

  std::vector<CheckFinding> fresh;
  for (CheckFinding& finding : result.findings) {
    if (!finding.handled && baseline.files[fileOf(finding)][finding.fingerprint]-- > 0) {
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
