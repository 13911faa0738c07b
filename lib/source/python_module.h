#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hipify::python {

struct Token {
  enum class Kind : char { Name, Number, String, Operator };
  std::string_view text;  ///< A string keeps its prefix and quotes.
  unsigned line;
  Kind kind;
};

/// A logical line and the block under it. Its expressions are parsed only when they are needed,
/// so that syntax we do not know is an error only where it matters.
struct Statement {
  std::span<const Token> tokens;  ///< Never empty. Without the colon that opens a block.
  std::vector<Statement> body;

  unsigned line() const { return tokens[0].line; }
  std::string_view keyword() const { return tokens[0].text; }
  /// The test of an `if`, or the value of a `return`.
  std::span<const Token> afterKeyword() const { return tokens.subspan(1); }
  /// The `VALUE` of `NAME = VALUE`. Empty for any other statement.
  std::span<const Token> assignedValue() const;
  /// Of a `def`, up to its first `*`.
  std::vector<std::string> parameterNames() const;
  /// Of a parameter of a `def`. Empty if it has none.
  std::span<const Token> defaultValueOf(std::string_view parameter) const;
  bool isDocstring() const { return tokens.size() == 1 && tokens[0].kind == Token::Kind::String; }
  /// Whether this statement, or one in its block, has that token.
  bool hasToken(std::string_view text) const;
  /// Its tokens with no space between them, and `"` for every quote: a form to compare.
  std::string spelling() const;
};

/// A Python file, split into statements.
class Module {
 public:
  Module(std::string path, std::string text, unsigned firstLine = 1);
  static Module read(const std::string& path);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  const std::vector<Statement>& statements() const { return statements_; }
  /// The top-level `def` of that name, or null.
  const Statement* findFunction(std::string_view name) const;
  const Statement& function(std::string_view name) const;
  /// By the first top-level assignment to that variable. Empty if there is none.
  std::span<const Token> valueAssignedTo(std::string_view name) const;

  [[noreturn]] void fail(unsigned line, const std::string& message) const;
  [[noreturn]] void failUnsupported(unsigned line, std::string_view what) const;

 private:
  std::string path_;
  std::string text_;
  std::vector<Token> tokens_;
  std::vector<Statement> statements_;
  std::map<std::string_view, const Statement*> functions_;
};

/// Calls `visit` for each statement of a block and of the blocks within it.
template <typename Visit>
void forEachStatement(const std::vector<Statement>& block, const Visit& visit) {
  for (const Statement& statement : block) {
    visit(statement);
    forEachStatement(statement.body, visit);
  }
}

/// How many statements at the start of a block belong together, as `if` and `else` do.
size_t chainLength(std::span<const Statement> block);

/// The position of the first such token outside brackets, or the number of tokens.
size_t findOutsideBrackets(std::span<const Token> tokens, std::string_view text);

}  // namespace hipify::python
