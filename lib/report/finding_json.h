#pragma once

#include "hipify/report.h"
#include "support/data/json.h"

namespace hipify {

/// What every JSON report says of a finding, after naming its file.
inline void writePlaceAndMessage(llvm::json::OStream& json, const Finding& finding) {
  json.attribute("line", finding.line);
  json.attribute("column", finding.column);
  json.attribute("level", jsonText(nameOf(finding.level)));
  json.attribute("check", jsonText(finding.check));
  json.attribute("message", jsonText(finding.message));
  json.attribute("subject", jsonText(finding.subject));
  json.attribute("handled", finding.handled);
}

}  // namespace hipify
