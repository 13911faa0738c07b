#include "ast/outline.h"

namespace hipify::ast {
namespace {

bool isGuarded(const Source& source) {
  const std::vector<Directive>& directives = source.tokens.directives();
  return source.conditionals().guard() != nullptr ||
         (!directives.empty() && directives[0].name == "pragma" &&
          source.tokens[directives[0].operand()].is("once"));
}

bool takesVector(const Tokens& tokens, size_t keyword) {
  constexpr size_t kLongestOpening = 6;  // `*= ( const ::float2`
  for (size_t i = keyword + 2; i <= keyword + kLongestOpening; ++i) {
    if (tokens[i].isIdentifier() && !tokens[i].is("const")) {
      // Any name with a digit or "omplex" may be an alias of a vector type.
      return tokens[i].text.find_first_of("1234") != npos || contains(tokens[i].text, "omplex");
    }
  }
  return false;
}

}  // namespace

Outline::Outline(const Source& source) : isGuarded(ast::isGuarded(source)) {
  const Tokens& tokens = source.tokens;
  const auto add = [&](std::string_view word, size_t token) {
    const Directive* directive = tokens.directiveOf(token);
    if (directive != nullptr && directive->defines()) {
      if (token <= directive->operand()) return;
      macros[tokens[directive->operand()].text].insert(word);
    }
    words.insert(word);
    if (source.deviceFunctionAt(token) != nullptr) deviceWords.insert(word);
  };
  for (size_t token = 0; token < tokens.size(); ++token) {
    if (tokens[token].isIdentifier()) add(tokens[token].text, token);
  }
  for (const Launch& launch : source.launches()) add(kLaunch, launch.open.first);
  for (const Declaration& declaration : source.declarations().all()) {
    if (declaration.kind != DeclarationKind::Macro) declared.insert(tokens[declaration.name].text);
  }
  for (const size_t keyword : tokens.find("operator"))
    hasVectorOperator |= takesVector(tokens, keyword);
}

}  // namespace hipify::ast
