// From parsed PTX and the operands of its `asm` statement to lines of C++.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "ptx/asm_statement.h"
#include "ptx/instruction_set.h"
#include "ptx/profile_rules.h"
#include "ptx/registers.h"

namespace hipify::ptx {

struct Line {
  std::string code;
  std::string ptx;  ///< What it stands for.

  /// Instructions that differ only in their hints give the same code.
  bool operator==(const Line& other) const { return code == other.code; }
};

struct Code {
  std::vector<Line> lines;
  /// It is one line without a semicolon. Otherwise the lines are the content of a block.
  bool isExpression = false;
  /// The families that it draws on, each with the first opcode or register that does.
  std::map<const Node*, std::string> families;
};

struct Context {
  const InstructionSet& instructions;
  const ProfileRules& rules;
  RegisterScopes& registers;
  bool isInFunction = false;  ///< If not, no register can outlast its statement.
};

/// Throws a `Refusal`.
Code lower(const std::vector<Statement>& program, const AsmStatement& statement,
           const Context& context);

}  // namespace hipify::ptx
