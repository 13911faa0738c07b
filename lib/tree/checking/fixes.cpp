// The fixes of a check, applied to the sources or exported.

#include <algorithm>

#include <llvm/Support/YAMLParser.h>

#include "hipify/check.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/named_file.h"

namespace hipify {
namespace {

struct Replacement {
  size_t begin;
  size_t end;
  std::string_view text;
};

struct PlacedFix {
  const CheckFinding* finding;
  size_t offset;
  std::vector<Replacement> replacements;
};

/// The fixes that fit a file as it is now.
struct FileFixes {
  FileInfo info;
  std::string bytes;
  std::vector<PlacedFix> fixes;
};

bool collide(const Replacement& first, const Replacement& second) {
  return first.begin == second.begin || (first.begin < second.end && second.begin < first.end);
}

FileFixes placeFixes(const std::string& path, const std::vector<const CheckFinding*>& findings) {
  FileFixes file;
  file.bytes = readFile(path, kMaxSourceBytes, &file.info);
  const std::string_view text = withoutByteOrderMark(file.bytes);
  const LineIndex lines(text);
  const auto offsetOf = [&](unsigned line, unsigned column) {
    return line == 0 || line > lines.count()
               ? npos
               : file.bytes.size() - text.size() + lines.startOf(line) + column - 1;
  };
  std::vector<Replacement> taken;
  for (const CheckFinding* finding : findings) {
    PlacedFix fix{finding, offsetOf(finding->line, finding->column)};
    bool fits = fix.offset != npos && lines.line(finding->line).starts_with(finding->sourceLine);
    for (const TextEdit& edit : finding->fix->edits) {
      const Replacement& placed = fix.replacements.emplace_back(Replacement{
          offsetOf(edit.line, edit.column), offsetOf(edit.endLine, edit.endColumn), edit.text});
      fits = fits && placed.begin <= placed.end && placed.end <= file.bytes.size() &&
             std::ranges::none_of(taken, [&](const auto& other) { return collide(placed, other); });
    }
    if (!fits) continue;
    taken.insert(taken.end(), fix.replacements.begin(), fix.replacements.end());
    file.fixes.push_back(std::move(fix));
  }
  return file;
}

/// By real path, so that a link stays a link.
std::map<std::string, FileFixes> fixesOf(const CheckResult& result) {
  if (result.cancelled) fail("the check was stopped early, so no fixes are taken");
  std::map<std::string, std::vector<const CheckFinding*>> findings;
  for (const CheckFinding& finding : result.findings) {
    if (!finding.fix || finding.handled) continue;
    const std::string path = realPath(joinPath(result.root, finding.file));
    if (isWithin(path, result.root)) findings[path].push_back(&finding);
  }
  std::map<std::string, FileFixes> files;
  for (const auto& [path, ofFile] : findings) files[path] = placeFixes(path, ofFile);
  return files;
}

std::string yamlText(std::string_view text) {
  return cat('"', llvm::yaml::escape(text, /*EscapePrintable=*/false), '"');
}

std::string diagnosticOf(const std::string& path, const PlacedFix& fix) {
  std::string yaml =
      cat("  - DiagnosticName: ", yamlText(fix.finding->check),
          "\n    Level: ", fix.finding->level == Level::Error ? "Error" : "Warning",
          "\n    DiagnosticMessage:\n      Message: ", yamlText(fix.finding->message),
          "\n      FilePath: ", yamlText(path), "\n      FileOffset: ", fix.offset,
          "\n      Replacements:\n");
  for (const auto& [begin, end, text] : fix.replacements) {
    yaml += cat("        - FilePath: ", yamlText(path), "\n          Offset: ", begin,
                "\n          Length: ", end - begin,
                "\n          ReplacementText: ", yamlText(text), '\n');
  }
  return yaml;
}

}  // namespace

Result<size_t> applyFixes(const CheckResult& result) {
  return guarded([&] {
    size_t count = 0;
    for (auto& [path, file] : fixesOf(result)) {
      std::vector<Replacement> replacements;
      for (const PlacedFix& fix : file.fixes)
        replacements.insert(replacements.end(), fix.replacements.begin(), fix.replacements.end());
      if (replacements.empty()) continue;
      std::ranges::sort(replacements, std::greater(), &Replacement::begin);
      for (const auto& [begin, end, text] : replacements)
        file.bytes.replace(begin, end - begin, text);
      writeAtomically(path, file.bytes, file.info.mode, file.info.stamp, Flush::Yes);
      count += file.fixes.size();
    }
    return count;
  });
}

Result<size_t> exportFixes(const CheckResult& result, const std::string& path) {
  return guarded([&] {
    size_t count = 0;
    std::string diagnostics;
    for (const auto& [source, file] : fixesOf(result)) {
      for (const PlacedFix& fix : file.fixes) diagnostics += diagnosticOf(source, fix);
      count += file.fixes.size();
    }
    const std::string text =
        cat("---\nMainSourceFile: \"\"\nDiagnostics:", count == 0 ? " []\n" : "\n", diagnostics,
            "...\n");
    writeNamedFile(path, text, "a file of fixes",
                   [](std::string_view old) { return contains(old, "MainSourceFile:"); });
    return count;
  });
}

}  // namespace hipify
