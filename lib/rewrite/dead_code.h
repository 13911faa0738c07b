#pragma once

#include "rewrite/draft.h"

namespace hipify {

/// Drops the draft's findings that lie in code which the target's compiler never reads.
void dropFindingsInDeadCode(Draft& draft);

}  // namespace hipify
