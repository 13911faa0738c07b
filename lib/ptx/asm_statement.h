// The C++ side of an `asm` statement: the pieces of its string, and its operands.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "source/source.h"

namespace hipify::ptx {

/// Where an `asm` statement stands, by the indexes of its tokens.
struct AsmPlace {
  size_t keyword = 0;
  TokenRange content;     ///< Within its parentheses.
  bool isInCall = false;  ///< It is part of an argument, perhaps of a macro.
};

std::vector<AsmPlace> findAsmStatements(const Tokens& tokens);

struct AsmOperand {
  static constexpr char kUnknownLetter = '?';

  char letter = kUnknownLetter;  ///< Of its constraint. A digit ties it to that output.
  bool isOutput = false;
  bool isPure = true;    ///< It may be evaluated any number of times.
  std::string argument;  ///< Its expression, fit to be an argument.
  std::string term;      ///< The same, fit to stand beside any operator.
};

/// A part of the string that only the compiler knows for certain.
struct Unknown {
  std::string expression;
  std::vector<std::string> values;
  bool isNumber = false;   ///< The expression gives an integer, and not a string.
  bool isGuessed = false;  ///< Some of the values may make no sense here.
};

class AsmStatement {
 public:
  /// From the tokens within its parentheses, which hold no directive.
  AsmStatement(const Source& source, std::span<const Token> tokens);

  /// With the chosen value of each unknown.
  std::string text(std::span<const size_t> choices) const;
  /// With the first value of each unknown that has any.
  std::string sampleText() const;

  std::vector<AsmOperand> operands;
  std::vector<Unknown> unknowns;
  bool clobbersMemory = false;
  std::string fault;  ///< Why it cannot be read, if so. It completes "because ...".

 private:
  struct Piece {
    std::string literal;
    size_t unknown = npos;  // It follows the literal.
  };

  void readOperands(const Source& source, std::span<const Token> tokens);
  void readString(const Source& source, std::span<const Token> tokens);
  void addLiteral(const Source& source, std::string_view literal);
  void addUnknown(Unknown unknown);

  std::vector<Piece> pieces_{1};
};

}  // namespace hipify::ptx
