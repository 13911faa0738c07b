// The syntax of PTX, as far as it can stand in an `asm` statement.

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hipify::ptx {

/// Why a statement stays as it is. The text completes "because ...", and may be empty.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& reason, std::string subject = {})
      : std::runtime_error(reason), subject(std::move(subject)) {}

  std::string subject;  ///< The opcode or register at fault, if there is one.
};

/// Each value is a name, an operand such as `%0`, or a constant expression.
struct Operand {
  enum class Shape : char {
    Scalar,
    Vector,   ///< `{a, b}`
    Pair,     ///< `d|p`
    Address,  ///< `[base]`, or `[base+offset]` with the offset as a second value.
  };

  Shape shape = Shape::Scalar;
  std::vector<std::string> values;
};

struct Instruction {
  std::string guard;  ///< `p` or `!p`, if it has one.
  std::string opcode;
  std::vector<Operand> operands;
};

/// A `.reg` directive, with `r<2>` spelled out as `r0` and `r1`.
struct Declaration {
  std::string type;
  int vectorSize = 1;
  std::vector<std::string> names;
};

struct Label {
  std::string name;
};

enum class Brace : char { Open, Close };

struct Statement {
  std::variant<Instruction, Declaration, Label, Brace> content;
  std::string text;  ///< On one line.
};

/// Takes the text of an `asm` statement, in which `%%` stands for `%`. Its braces need not match.
/// Throws a `Refusal`.
std::vector<Statement> parse(std::string_view text);

/// The first opcode that shows the text to be PTX, and not assembly for a CPU; else nothing.
std::string telltaleOpcode(std::string_view text);

}  // namespace hipify::ptx
