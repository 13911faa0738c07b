#include "rewrite/own_names.h"

#include <algorithm>

#include "rewrite/declarations.h"

namespace hipify {
namespace {

bool isQualifier(const Token& word) {
  return word.isOneOf("const", "volatile", "static", "extern", "inline", "struct", "enum", "union",
                      "class", "typedef", "typename", "new", "namespace", "goto");
}

/// `float* name(`, where a product such as `x = a * name(` cannot stand.
bool returnsPointer(const Tokens& tokens, size_t index) {
  if (!tokens[index + 1].is("(") || !tokens[index - 1].is("*")) return false;
  const size_t type = index - (tokens[index - 2].is("*") ? 3 : 2);
  return tokens[type].isIdentifier() && !tokens[type].inDirective &&
         (tokens[type - 1].isOneOf("", ";", "}") || tokens.crossesDirective(type) ||
          isDeclared(tokens, type));
}

std::set<std::string, std::less<>> declaredIn(const Tokens& tokens) {
  std::set<std::string, std::less<>> names;
  size_t enumEnd = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const Token& before = tokens[index - 1];
    const Token& after = tokens[index + 1];
    if (token.is("{") && token.hasPartner() && (before.is("enum") || tokens[index - 2].is("enum")))
      enumEnd = token.partner;
    if (!token.isIdentifier()) continue;
    const bool isEnumerator = index < enumEnd && before.isOneOf("{", ",");
    const bool isType = (before.isOneOf("struct", "enum", "union", "class") && after.is("{")) ||
                        (before.is("}") && after.is(";"));
    const bool isMacro = before.is("define") && tokens[index - 2].is("#");
    const bool isAttribute = token.text.starts_with("__") && token.text.ends_with("__");
    const bool isEntity = !isAttribute && isDeclared(tokens, index) && !isQualifier(before) &&
                          after.isOneOf("(", "=", ";", "[");
    if (isEnumerator || isType || isMacro || isEntity || returnsPointer(tokens, index))
      names.emplace(token.text);
  }
  return names;
}

}  // namespace

bool OwnNames::has(std::string_view name) {
  if (!ofFile_) ofFile_ = declaredIn(draft_.tokens());
  if (ofFile_->contains(name) || draft_.isSupplied(name)) return true;
  static constexpr char kFactOwner = 0;
  const auto [answer, isNew] = inHeaders_.try_emplace(std::string(name));
  if (isNew) {
    answer->second = std::ranges::any_of(draft_.includedHeaders(), [&](const Header* header) {
      return contains(header->text(), name) &&
             header
                 ->fact(&kFactOwner,
                        [](const std::string& text) { return declaredIn(Tokens(text)); })
                 .contains(name);
    });
  }
  return answer->second;
}

}  // namespace hipify
