#pragma once

#include "hipify/check.h"
#include "hipify/verify.h"

namespace hipify {

/// `verifyTree`, which lies in a layer above.
using VerifyFunction = Result<VerifyResult> (*)(const Options&, const VerifyOptions&);

/// The work of `checkTree`.
Result<CheckResult> checkTargets(const CheckOptions& options, const Observer& observer,
                                 VerifyFunction verifier);

}  // namespace hipify
