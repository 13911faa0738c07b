#pragma once

#include "ast/protocol.h"
#include "rewrite/pass.h"

namespace hipify {

/// From the settings of the `repair` pass, those of the target's compiler, and the tables.
ast::RepairRules readRepairRules(const PassSetup& setup);

}  // namespace hipify
