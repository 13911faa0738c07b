#pragma once

#include <optional>
#include <string>

#include "command.h"
#include "hipify/extension.h"
#include "shared_flags.h"

namespace hipify::cli {

/// The command line of hipify_torch's hipify_cli.py.
class HipifyTorchFlags {
 public:
  void add(Command& command);
  /// Changes `options` if any of these flags is given, or the profile is `torch-extension`.
  std::optional<Error> apply(Options& options);
  /// Given the options as they are before `apply`.
  void warnOfUnusedFlags(const SharedFlags& shared, const Options& options) const;
  /// Writes the result file, if one is due.
  std::optional<Error> finish(const TreeResult& result) const;

 private:
  HipifyCall callOf(const Options& options) const;

  std::string config_;
  std::string includes_;
  std::string ignores_;
  std::string headerIncludeDirs_;
  std::string customMap_;
  std::string resultFile_;
  bool listsOnly_ = false;
  bool v2_ = false;
  HipifyCall call_;
};

}  // namespace hipify::cli
