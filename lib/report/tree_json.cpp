#include "hipify/report.h"
#include "report/finding_json.h"

namespace hipify {

namespace {

void writeFinding(llvm::json::OStream& json, const Finding& finding) {
  json.object([&] {
    json.attribute("path", jsonText(finding.path));
    writePlaceAndMessage(json, finding);
  });
}

}  // namespace

std::string toJson(const TreeResult& result) {
  return jsonDocument([&](llvm::json::OStream& json) {
    json.attribute("version", 1);
    json.attribute("root", jsonText(result.root));
    json.attribute("outputRoot", jsonText(result.outputRoot));
    json.attribute("dryRun", result.dryRun);
    json.attribute("leftOut", result.leftOut);
    json.attributeArray("files", [&] {
      for (const FileResult& file : result.files) {
        json.object([&] {
          json.attribute("source", jsonText(file.source));
          json.attribute("output", jsonText(file.output));
          json.attribute("status", jsonText(nameOf(file.status)));
        });
      }
    });
    json.attributeArray("findings", [&] {
      for (const Finding& finding : result.findings) writeFinding(json, finding);
    });
  });
}

}  // namespace hipify
