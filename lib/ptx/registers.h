#pragma once

#include <map>
#include <string>
#include <vector>

#include "ptx/parser.h"

namespace hipify::ptx {

/// A register as a C++ variable.
struct Register {
  std::string name;
  std::string type;
  bool isLasting = false;  ///< Its scope goes on after the `asm` statement that declares it.

  bool operator==(const Register&) const = default;
  std::string definition() const;
};

/// PTX's scopes within one C++ function. They pass from one `asm` statement to the next.
class RegisterScopes {
 public:
  void open() { scopes_.emplace_back(); }
  void close();
  /// Throws a `Refusal`.
  void declare(const Declaration& declaration, bool isLasting);
  /// A vector has one for each of `v.x` and its kin, and `find("v")` gives them all.
  const std::vector<Register>* find(const std::string& name) const;

  /// The variables that the function must define, ahead of all its statements.
  const std::vector<Register>& lasting() const { return lasting_; }
  /// Gives the variables that the statement must define for itself, and frees their names.
  std::vector<Register> endStatement();

 private:
  Register add(const std::string& name, const std::string& type, bool isLasting);

  std::vector<std::map<std::string, std::vector<Register>>> scopes_{1};
  std::vector<Register> lasting_;
  std::vector<Register> passing_;
};

/// A name of C++ for a register or a label.
std::string variableFor(std::string_view name);

}  // namespace hipify::ptx
