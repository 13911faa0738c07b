#include "adapters/musa/script_function.h"

#include <algorithm>

#include "support/text.h"

namespace hipify {

using python::Statement;
using python::Token;

ScriptFunction::ScriptFunction(const python::Module& module, const Statement& block)
    : module_(module) {
  python::forEachStatement(block.body, [&](const Statement& statement) {
    if (!statement.isDocstring() && !stringsOf(statement).empty()) left_.push_back(&statement);
  });
}

std::vector<std::string> ScriptFunction::stringsOf(const Statement& statement) const {
  std::vector<std::string> strings;
  for (const Token& token : statement.tokens) {
    if (token.kind != Token::Kind::String) continue;
    const python::Expression string = parseExpression(module_, {&token, 1});
    if (string.kind != python::Expression::Kind::String)
      module_.failUnsupported(token.line, "a formatted string here");
    strings.push_back(string.text);
  }
  return strings;
}

const Statement* ScriptFunction::take(std::string_view keyword,
                                      const std::vector<std::string_view>& tokens) {
  const auto found = std::ranges::find_if(left_, [&](const Statement* statement) {
    return (keyword.empty() || statement->keyword() == keyword) &&
           std::ranges::all_of(tokens, [&](auto token) { return statement->hasToken(token); });
  });
  if (found == left_.end()) return nullptr;
  const Statement* statement = *found;
  left_.erase(found);
  return statement;
}

void ScriptFunction::take(const Statement& statement) { std::erase(left_, &statement); }

Node ScriptFunction::takeRenames(const Statement& statement, const char* part,
                                 const Node& condition) {
  const std::vector<std::string> strings = stringsOf(statement);
  const size_t calls = std::ranges::count(statement.tokens, "replace", &Token::text);
  if (calls == 0 || strings.size() != 2 * calls)
    module_.failUnsupported(statement.line(), "this way to rename");
  take(statement);
  Node pairs = Node::map();
  for (size_t at = 0; at < strings.size(); at += 2) pairs.add(strings[at], strings[at + 1]);
  return Node::map({{"in", part}, {"replace", pairs}, {"for", condition}});
}

void ScriptFunction::refuseOtherStrings(const std::vector<std::string_view>& allowed) const {
  for (const Statement* statement : left_) {
    for (const std::string& string : stringsOf(*statement)) {
      if (std::ranges::find(allowed, string) == allowed.end())
        module_.failUnsupported(statement->line(), cat("the use of '", string, "'"));
    }
  }
}

}  // namespace hipify
