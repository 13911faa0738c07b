// Turns an `asm` statement that holds one known PTX instruction into C++, and reports the others.

#include <algorithm>
#include <optional>

#include <llvm/ADT/StringExtras.h>

#include "rewrite/pass.h"
#include "support/lazy.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

struct Operand {
  std::string_view constraint;
  std::string expression;
};

struct AsmStatement {
  ByteRange range;
  std::string code;  // The string literals joined, with escaped white space as spaces.
  std::vector<Operand> operands;
  bool understood = true;
  bool clobbersMemory = false;
};

std::string_view unquoted(const Token& literal) {
  return literal.text.substr(1, literal.text.size() - 2);
}

// Operands need no comma between them: nvcc accepts that.
void parseOperands(const Tokens& tokens, TokenRange range, AsmStatement& statement) {
  for (size_t i = range.first; i < range.last; ++i) {
    if (tokens[i].kind != TokenKind::String) {
      statement.understood &= tokens[i].isOneOf(":", "::", ",");
    } else if (tokens[i + 1].is("(") && tokens[i + 1].hasPartner()) {
      const size_t close = tokens[i + 1].partner;
      const bool simple = close == i + 3;
      const TokenRange expression =
          simple ? TokenRange{i + 2, close} : TokenRange{i + 1, close + 1};
      statement.operands.push_back({unquoted(tokens[i]), std::string(tokens.textOf(expression))});
      i = close;
    } else {
      statement.clobbersMemory |= unquoted(tokens[i]) == "memory";
    }
  }
}

std::optional<AsmStatement> parseAsm(const Tokens& tokens, size_t keyword) {
  size_t open = keyword + 1;
  while (tokens[open].isOneOf("volatile", "__volatile__", "__volatile", "inline")) ++open;
  if (!tokens[open].is("(") || !tokens[open].hasPartner()) return std::nullopt;
  const size_t close = tokens[open].partner;
  AsmStatement statement{.range = {tokens[keyword].begin, tokens[close].end()}};
  size_t next = open + 1;
  for (; next < close && !tokens[next].isOneOf(":", "::"); ++next) {
    const bool plain = tokens[next].kind == TokenKind::String && tokens[next].text.starts_with('"');
    statement.understood &= plain;
    if (tokens[next].kind == TokenKind::String) statement.code += unquoted(tokens[next]);
  }
  statement.code = replaceAll(replaceAll(statement.code, "\\n", " "), "\\t", " ");
  parseOperands(tokens, {next, close}, statement);
  return statement;
}

class InlinePtxPass : public Pass {
 public:
  explicit InlinePtxPass(const Node& settings)
      : registers_(settings["registers"]),
        advice_(settings["advice"].text()),
        barrier_(settings["memory-barrier"].text()) {
    settings.allowKeys({"registers", "instructions", "advice", "memory-barrier"});
    for (const auto& [opcode, code] : settings["instructions"].entries()) {
      rules_.push_back({Node(Node::Kind::Text, code.origin(), cat('^', opcode, '$')), code.text()});
    }
  }

  void prepare() const override { *patterns_; }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), "asm")) return;
    const Tokens& tokens = draft.tokens();
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (!tokens[i].isOneOf("asm", "__asm__", "__asm") || draft.isKept(tokens[i].begin)) continue;
      const auto statement = parseAsm(tokens, i);
      if (!statement) continue;
      if (auto code = translate(*statement)) {
        if (statement->clobbersMemory && !barrier_.empty())
          code = cat('(', barrier_, ", ", *code, ", ", barrier_, ')');
        draft.replace(statement->range, std::move(*code), "inline-ptx");
      } else if (const std::string opcode = ptxOpcode(*statement); !opcode.empty()) {
        draft.report(tokens[i].begin,
                     {.check = "inline-ptx",
                      .message = cat("this asm statement holds PTX ('", opcode, "'), ", advice_),
                      .subject = "asm"});
      }
      i = tokens.indexAt(statement->range.end) - 1;
    }
  }

 private:
  struct Rule {
    Node opcode;
    std::string code;
  };

  // PTX has dotted opcodes and ends each with a semicolon; assembly for the host does neither.
  static std::string ptxOpcode(const AsmStatement& statement) {
    static const RE2 kOpcode(
        R"((?:^|[;{(\s])([a-z][a-z0-9]*(?:\.[a-zA-Z0-9_:]+)+|trap|exit|brkpt)(?:\s[^;]*)?;)",
        RE2::Latin1);
    std::string opcode;
    RE2::PartialMatch(statement.code, kOpcode, &opcode);
    return opcode;
  }

  std::optional<std::string> translate(const AsmStatement& statement) const {
    static const RE2 kInstruction(R"([\s{]*([\w.]+)\s*([^;{}]*);[\s}]*)", RE2::Latin1);
    std::string opcode, list;
    if (!statement.understood || !RE2::FullMatch(statement.code, kInstruction, &opcode, &list))
      return std::nullopt;
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(list, words, ", ");
    std::vector<std::string> operands;
    for (const std::string_view word : words) {
      operands.push_back(expressionFor(word, statement, opcode.ends_with(".f32")));
      if (operands.back().empty()) return std::nullopt;
    }
    for (size_t index = 0; index < rules_.size(); ++index) {
      std::string code;
      if (RE2::Extract(opcode, *(*patterns_)[index], rules_[index].code, &code))
        return fill(code, operands);
    }
    return std::nullopt;
  }

  // Empty if C++ would convert the operand where PTX takes its bits as they are.
  std::string expressionFor(std::string_view word, const AsmStatement& statement,
                            bool isFloat) const {
    static const RE2 kNumbered(R"(%(\d+)|\[%(\d+)\])"), kNumber(R"(-?(0[xX][[:xdigit:]]+|\d+)U?)"),
        kInteger("[=+]?[rlhn]"), kFloat("[=+]?f");
    std::string plain, address;
    if (RE2::FullMatch(word, kNumber)) return std::string(word);
    if (!RE2::FullMatch(word, kNumbered, &plain, &address)) {
      return word.starts_with('%') ? registers_[replaceAll(word, "%", "")].text() : "";
    }
    const size_t index = std::strtoull((plain + address).c_str(), nullptr, 10);
    if (index >= statement.operands.size()) return {};
    const Operand& operand = statement.operands[index];
    // An address of 32 bits is an offset into shared memory, not a pointer.
    const bool usable = address.empty()
                            ? RE2::FullMatch(operand.constraint, isFloat ? kFloat : kInteger)
                            : operand.constraint == "l";
    return usable ? operand.expression : "";
  }

  // Puts in each operand for its `{N}`. Nothing unless the counts agree.
  static std::optional<std::string> fill(std::string_view code,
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

  const Node& registers_;
  std::string advice_;
  std::string barrier_;
  std::vector<Rule> rules_;
  Lazy<std::vector<std::unique_ptr<const RE2>>> patterns_{[this] {
    std::vector<std::unique_ptr<const RE2>> patterns;
    patterns.reserve(rules_.size());
    for (const Rule& rule : rules_) patterns.push_back(compileRegex(rule.opcode));
    return patterns;
  }};
};

}  // namespace

std::unique_ptr<Pass> makeInlinePtxPass(const PassSetup& setup) {
  return std::make_unique<InlinePtxPass>(setup.settings);
}

}  // namespace hipify
