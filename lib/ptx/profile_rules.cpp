#include "ptx/profile_rules.h"

#include <algorithm>

#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::ptx {

ProfileRules::ProfileRules(const Node& settings)
    : instructions_(settings["instructions"]),
      registers_(settings["registers"]),
      barrier_(settings["memory-barrier"]),
      patterns_([this] {
        std::vector<std::unique_ptr<const RE2>> patterns;
        for (const auto& [opcode, code] : instructions_.entries())
          patterns.push_back(
              compileRegex({Node::Kind::Text, code.origin(), cat('^', opcode, '$')}));
        return patterns;
      }) {}

std::optional<std::string> ProfileRules::codeFor(const std::string& opcode) const {
  for (size_t index = 0; index < patterns_->size(); ++index) {
    std::string code;
    if (RE2::Extract(pieceOf(opcode), *(*patterns_)[index],
                     instructions_.entries()[index].second.text(), &code))
      return code;
  }
  return std::nullopt;
}

std::optional<std::string> fillOperands(std::string_view code,
                                        const std::vector<std::string>& operands) {
  std::string filled;
  size_t used = 0;
  for (size_t i = 0; i < code.size(); ++i) {
    if (code[i] != '{' || i + 2 >= code.size() || code[i + 2] != '}') {
      filled += code[i];
      continue;
    }
    const size_t index = code[i + 1] - '0';
    if (index >= operands.size()) return std::nullopt;
    filled += operands[index];
    used = std::max(used, index + 1);
    i += 2;
  }
  return used == operands.size() ? std::optional(filled) : std::nullopt;
}

}  // namespace hipify::ptx
