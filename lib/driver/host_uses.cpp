#include "driver/host_uses.h"

#include <map>

#include "source/declarations.h"
#include "support/text.h"

namespace hipify::driver {
namespace {

/// Whether the variables of this statement have no address yet, or none that the host may take.
bool rulesOut(const Token& word) {
  return word.isOneOf("extern", "template", "typedef", "constexpr", "__shared__", "__managed__");
}

bool isTypeKey(const Token& word) { return word.isOneOf("struct", "class", "union", "enum"); }

/// Notes the code that must follow the statement that holds the token `specifier`, by its offset.
void addUses(const Tokens& tokens, const Declarations& declarations, size_t specifier,
             std::map<size_t, std::string>& uses) {
  size_t index = specifier;
  while (index > 0 && !tokens[index - 1].isOneOf(";", "{", "}") && !tokens[index - 1].inDirective)
    --index;
  std::string code;
  for (; !tokens[index].is(";"); ++index) {
    const Token token = tokens[index];
    if (index >= tokens.size() || token.inDirective || rulesOut(token)) return;
    if (token.is("{") && tokens[index - 1].is(")")) return;  // Also the body of an operator.
    if (token.isOpener() && token.hasPartner()) index = token.partner;
    const Declaration* declared = declarations.at(index);
    if (declared == nullptr || isTypeKey(token) || isTypeKey(tokens[index - 1])) continue;
    if (declared->kind == DeclarationKind::Function) return;
    if (declared->kind == DeclarationKind::Variable && !isMemberName(tokens, index) &&
        tokens[index + 1].isOneOf(";", ",", "=", "[", "{")) {
      code += cat(" [[maybe_unused]] static void hipify_use_", token.text,
                  "() { (void)__builtin_addressof(", token.text, "); }");
    }
  }
  uses[tokens[index].end()] = code;
}

}  // namespace

std::string withEarlyHostUses(const std::string& text) {
  const Tokens tokens(text);
  const Scopes scopes(tokens);
  const Declarations declarations(tokens, scopes);
  std::map<size_t, std::string> uses;
  for (const char* word : {"__device__", "__constant__"}) {
    for (const uint32_t index : tokens.find(word)) {
      const ScopeKind scope = scopes.at(index).kind;
      if (!tokens[index].inDirective && (scope == ScopeKind::File || scope == ScopeKind::Namespace))
        addUses(tokens, declarations, index, uses);
    }
  }
  std::string result;
  size_t copied = 0;
  for (const auto& [offset, code] : uses) {
    result.append(text, copied, offset - copied).append(code);
    copied = offset;
  }
  return result.append(text, copied);
}

}  // namespace hipify::driver
