#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "adapters/python/expression.h"
#include "support/data/node.h"

namespace hipify {

/// A function of a script whose steps the engine has, and whose strings are its rules.
/// A reader takes the statements that it knows; a string in any other is a rule it would miss.
class ScriptFunction {
 public:
  ScriptFunction(const python::Module& module, const python::Statement& block);

  /// Takes the first statement left that starts with `keyword` (any, if empty), has each of
  /// `tokens` and has a string. Null if there is none.
  const python::Statement* take(std::string_view keyword,
                                const std::vector<std::string_view>& tokens = {});
  void take(const python::Statement& statement);

  /// The pairs of `subject.replace(a, b).replace(c, d)` in a statement, as path rules for `part`.
  Node takeRenames(const python::Statement& statement, const char* part, const Node& condition);

  /// Refuses the first statement left that has any string but these.
  void refuseOtherStrings(const std::vector<std::string_view>& allowed) const;

  /// The values of the strings on a statement's own line.
  std::vector<std::string> stringsOf(const python::Statement& statement) const;

 private:
  const python::Module& module_;
  std::vector<const python::Statement*> left_;
};

}  // namespace hipify
