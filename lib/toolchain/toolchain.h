#pragma once

#include <string>
#include <vector>

#include "hipify/verify.h"
#include "support/data/node.h"

namespace hipify {

/// The target's compiler and headers, found and driven as a profile's `verify` section says.
class Toolchain {
 public:
  /// Throws a Failure that says what to install if either is missing.
  Toolchain(Node settings, const VerifyOptions& options, std::vector<std::string> architectures);

  const std::string& compiler() const { return compiler_; }
  const std::vector<std::string>& architectures() const { return architectures_; }
  const std::string& installAdvice() const { return settings_["install"].text(); }

  /// The language of a translated file: an entry of `languages`, or null if it is not compiled.
  /// `hasKernels` overrides its extension.
  const Node* languageOf(std::string_view output, bool hasKernels) const;
  const Node& deviceLanguage() const { return settings_.required("languages").items().front(); }

  /// The compiler and the flags that come before the project's own.
  std::vector<std::string> command(const Node& language) const;

 private:
  void append(const Node& flags, std::vector<std::string>& command) const;

  Node settings_;
  bool objects_;
  std::vector<std::string> architectures_;
  std::string compiler_;
  std::string root_;
};

}  // namespace hipify
