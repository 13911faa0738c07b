#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "mapping/dictionary.h"
#include "profile/settings.h"
#include "rewrite/draft.h"
#include "support/data/node.h"

namespace hipify {

/// One kind of rewrite: text in, edits and findings out.
///
/// To add one, write passes/my_rewrite.cpp with
/// `std::unique_ptr<Pass> makeMyRewritePass(const PassSetup&)`. Profiles call it `my-rewrite`.
class Pass {
 public:
  virtual ~Pass() = default;

  /// Does now the costly set-up that the first `run` would do, so that bad settings are refused
  /// before anything is written. It is skipped if an earlier run had the same settings.
  virtual void prepare() const {}

  /// Runs once before the files of a tree are translated, also when all are up to date.
  /// It does not run for a lone buffer.
  virtual void survey(Project& /*project*/) {}

  /// Called from many threads at once.
  virtual void run(Draft& draft) const = 0;
};

/// All of it outlives the pass.
struct PassSetup {
  const Node& settings;  ///< The pass's entry in the profile, less `pass` and `for`.
  const Settings& profile;
  const Dictionary& dictionary;
};

struct PassKind {
  std::string_view name;
  std::unique_ptr<Pass> (*make)(const PassSetup&);
};

/// Generated from the files in passes/.
std::span<const PassKind> passKinds();

}  // namespace hipify
