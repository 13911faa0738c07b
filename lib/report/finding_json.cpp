#include "report/finding_json.h"

#include "hipify/report.h"
#include "report/finding_range.h"

namespace hipify {
namespace {

void writeFix(llvm::json::OStream& json, const Fix& fix) {
  json.attribute("description", jsonText(fix.description));
  json.attributeArray("edits", [&] {
    for (const TextEdit& edit : fix.edits) {
      json.object([&] {
        json.attribute("line", edit.line);
        json.attribute("column", edit.column);
        json.attribute("endLine", edit.endLine);
        json.attribute("endColumn", edit.endColumn);
        json.attribute("text", edit.text);
      });
    }
  });
}

}  // namespace

void writePlaceAndMessage(llvm::json::OStream& json, const Finding& finding) {
  json.attribute("line", finding.line);
  json.attribute("column", finding.column);
  if (const std::optional<Position> end = endOf(finding)) {
    json.attribute("endLine", end->line);
    json.attribute("endColumn", end->column);
  }
  json.attribute("level", jsonText(nameOf(finding.level)));
  json.attribute("check", jsonText(finding.check));
  json.attribute("message", jsonText(finding.message));
  json.attribute("subject", jsonText(finding.subject));
  json.attribute("handled", finding.handled);
  if (const Fix* fix = fixForJson(finding))
    json.attributeObject("fix", [&] { writeFix(json, *fix); });
}

}  // namespace hipify
