#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/data/node.h"
#include "support/lazy.h"
#include "support/search/regex.h"

namespace hipify::ptx {

/// A profile's own translations, which go before the built-in ones.
class ProfileRules {
 public:
  /// The settings of the pass must outlive this.
  explicit ProfileRules(const Node& settings);

  /// Refuses a pattern that is malformed.
  void prepare() const { *patterns_; }
  bool isEmpty() const { return instructions_.entries().empty(); }

  /// The code of the first rule for the opcode, with `{N}` for each operand.
  std::optional<std::string> codeFor(const std::string& opcode) const;
  /// The name has no `%`. Empty if it has no rule.
  const std::string& registerFor(std::string_view name) const { return registers_[name].text(); }
  /// The expression for a "memory" clobber; may be empty.
  const std::string& memoryBarrier() const { return barrier_.text(); }

 private:
  const Node& instructions_;
  const Node& registers_;
  const Node& barrier_;
  Lazy<std::vector<std::unique_ptr<const RE2>>> patterns_;
};

/// Puts in each operand for its `{N}`. Nothing unless the counts agree.
std::optional<std::string> fillOperands(std::string_view code,
                                        const std::vector<std::string>& operands);

}  // namespace hipify::ptx
