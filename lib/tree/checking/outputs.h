#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "rewrite/project.h"

namespace hipify {

/// An output that is not what its source translates to now.
struct Mismatch {
  SourceFile file;
  std::optional<uint64_t> hash;  ///< Of what the output holds; nothing if it is missing.
};

/// Nothing if the output is right. One that is missing counts only if it is `required`.
std::optional<Mismatch> compareOutput(const SourceFile& file, const Project& project,
                                      std::string_view translation, bool required);

/// `stale-output` and `edited-output`. Unless the user `named` the output folder, only the outputs
/// that git tracks count: the others are a build's to renew.
std::vector<Finding> checkOutputs(const std::vector<Mismatch>& mismatches, const Project& project,
                                  bool named);

}  // namespace hipify
