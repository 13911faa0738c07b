#include <llvm/ADT/STLExtras.h>

#include "hipify/check.h"
#include "hipify/report.h"
#include "report/finding_json.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Findings of one cause are mended in one way. Where the subject is a name of the project's own,
/// it does not tell causes apart.
std::string causeOf(const Finding& finding) {
  if (finding.check == "compile") return cat(finding.check, ": ", finding.message);
  const bool isBySubject =
      llvm::is_contained({"unsupported-name", "unsupported-header", "unmapped-name", "unknown-name",
                          "call-arguments", "nvidia-feature", "other-meaning", "inline-ptx"},
                         finding.check);
  return isBySubject && !finding.subject.empty() ? cat(finding.check, ": ", finding.subject)
                                                 : finding.check;
}

void writeFindingOfCheck(llvm::json::OStream& json, const CheckFinding& finding) {
  json.object([&] {
    json.attribute("path", jsonText(finding.path));
    json.attribute("file", jsonText(finding.file));
    writePlaceAndMessage(json, finding);
    json.attribute("sourceLine", jsonText(finding.sourceLine));
    json.attribute("targets", llvm::json::Array(finding.targets));
    json.attribute("fingerprint", finding.fingerprint);
    json.attribute("cause", jsonText(causeOf(finding)));
  });
}

}  // namespace

std::string toJson(const CheckResult& result) {
  return jsonDocument([&](llvm::json::OStream& json) {
    json.attribute("version", 1);
    json.attribute("root", jsonText(result.root));
    json.attribute("targets", llvm::json::Array(result.targets));
    json.attributeObject("summary", [&] {
      json.attribute("files", result.files);
      json.attribute("cudaFiles", result.cudaFiles);
      json.attribute("filesNeedingWork", result.filesNeedingWork());
      json.attribute("errors", result.count(Level::Error));
      json.attribute("warnings", result.count(Level::Warning));
      json.attribute("notes", result.count(Level::Note));
      json.attribute("suppressed", result.suppressed);
      json.attribute("inBaseline", result.inBaseline);
      json.attribute("skipped", result.skipped);
      json.attribute("compiled", result.compiled);
    });
    json.attributeObject("includers", [&] {
      for (const auto& entry : result.includers) {
        json.attributeArray(jsonText(entry.first), [&] {
          for (const std::string& source : entry.second) json.value(jsonText(source));
        });
      }
    });
    json.attributeArray("libraries", [&] {
      for (const LibraryUse& use : result.libraries) {
        json.object([&] {
          json.attribute("target", use.target);
          json.attribute("library", jsonText(use.library));
          json.attribute("title", jsonText(use.title));
          json.attribute("translated", use.translated);
          json.attribute("untranslated", use.untranslated);
        });
      }
    });
    json.attributeArray("findings", [&] {
      for (const CheckFinding& finding : result.findings) writeFindingOfCheck(json, finding);
    });
  });
}

}  // namespace hipify
