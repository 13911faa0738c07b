#pragma once

#include "hipify/translate.h"
#include "tree/output_tree.h"
#include "tree/plan.h"

namespace hipify {

/// Carries out a plan: translates in parallel, removes what is stale, and remembers.
TreeResult runPlan(Profile& profile, Plan& plan, OutputTree& tree, bool writes,
                   const Observer& observer);

}  // namespace hipify
