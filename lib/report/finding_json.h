#pragma once

#include "hipify/finding.h"
#include "support/data/json.h"

namespace hipify {

/// What every JSON report says of a finding, after naming its file.
void writePlaceAndMessage(llvm::json::OStream& json, const Finding& finding);

}  // namespace hipify
