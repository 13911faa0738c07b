#include "ptx/parser.h"

#include <llvm/ADT/StringExtras.h>

#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::ptx {
namespace {

using llvm::StringRef;

constexpr unsigned kMostRegisters = 1024;

/// Without comments and the escapes of `asm`, and with single spaces.
std::string normalized(StringRef text) {
  std::string plain;
  while (!text.empty()) {
    char next = text.front();
    if (text.starts_with("//") || text.starts_with("/*")) {
      text = text.drop_front(2).split(text[1] == '/' ? "\n" : "*/").second;
      next = ' ';
    } else if (text.consume_front("%=")) {
      continue;  // It makes a label unique, and ours are so already.
    } else {
      const bool isEscape = next == '%' && text.size() > 1 && StringRef("%{|}").contains(text[1]);
      next = text[isEscape ? 1 : 0];
      text = text.drop_front(isEscape ? 2 : 1);
    }
    if (llvm::isSpace(next)) next = ' ';
    if (next != ' ' || !plain.ends_with(' ')) plain += next;
  }
  return plain;
}

bool isNameByte(char c) { return isWordByte(c) || c == '%' || c == '$'; }

/// At the commas outside brackets.
std::vector<std::string> splitList(StringRef list) {
  std::vector<std::string> items;
  if (list.trim().empty()) return items;
  size_t begin = 0;
  int depth = 0;
  for (size_t i = 0; i <= list.size(); ++i) {
    if (i == list.size() || (list[i] == ',' && depth == 0)) {
      items.push_back(list.slice(begin, i).trim().str());
      if (items.back().empty()) throw Refusal("an operand is missing");
      begin = i + 1;
    } else {
      depth += int(StringRef("{[(").contains(list[i])) - int(StringRef("}])").contains(list[i]));
    }
  }
  return items;
}

Operand parseOperand(StringRef text) {
  using enum Operand::Shape;
  if (text.starts_with("{") && text.ends_with("}") && text.count('{') == 1) {
    std::vector<std::string> values = splitList(text.drop_front().drop_back());
    if (values.empty()) throw Refusal("an operand is missing");
    return {Vector, std::move(values)};
  }
  if (text.starts_with("[") && text.ends_with("]")) {
    text = text.drop_front().drop_back().trim();
    const StringRef base = text.take_until([](char c) { return c == '+' || c == '-'; });
    Operand address{Address, {base.trim().str()}};
    StringRef offset = text.drop_front(base.size());
    offset.consume_front("+");
    if (!offset.empty()) address.values.push_back(offset.trim().str());
    return address;
  }
  const auto [first, second] = text.split('|');
  const auto isName = [](StringRef word) {
    return !word.empty() && !llvm::isDigit(word[0]) && llvm::all_of(word, isNameByte);
  };
  if (isName(first.trim()) && isName(second.trim()))
    return {Pair, {first.trim().str(), second.trim().str()}};
  return {Scalar, {text.str()}};
}

/// A word and the qualifiers after it, which may stand apart: `ld.global .u32`.
std::string takeOpcode(StringRef& text) {
  std::string opcode;
  do {
    const StringRef word =
        text.take_while([](char c) { return isWordByte(c) || c == '.' || c == ':'; });
    opcode += word;
    text = text.drop_front(word.size()).ltrim();
  } while (text.size() > 1 && text[0] == '.' && llvm::isAlpha(text[1]));
  return opcode;
}

Declaration parseDeclaration(StringRef qualifiers, StringRef list) {
  Declaration declaration;
  if (qualifiers.consume_front("v2.")) declaration.vectorSize = 2;
  if (qualifiers.consume_front("v4.")) declaration.vectorSize = 4;
  declaration.type = qualifiers;
  for (const StringRef item : splitList(list)) {
    const auto [stem, rest] = item.split('<');
    const std::string name = stem.trim().str();
    unsigned count = 0;
    if (name.empty() || !llvm::all_of(name, isNameByte) ||
        (!rest.empty() && (rest.trim(" >").getAsInteger(10, count) || count > kMostRegisters)))
      throw Refusal(cat("the register '", item, "' cannot be read"));
    if (rest.empty()) declaration.names.push_back(name);
    for (unsigned index = 0; index < count; ++index) declaration.names.push_back(cat(name, index));
  }
  return declaration;
}

Instruction parseInstruction(StringRef text) {
  Instruction instruction;
  if (text.consume_front("@")) {
    text = text.ltrim();
    if (text.consume_front("!")) instruction.guard = "!";
    const StringRef name = text.ltrim().take_while(isNameByte);
    instruction.guard += name;
    text = text.ltrim().drop_front(name.size()).ltrim();
  }
  instruction.opcode = takeOpcode(text);
  for (const std::string& operand : splitList(text))
    instruction.operands.push_back(parseOperand(operand));
  return instruction;
}

}  // namespace

std::vector<Statement> parse(std::string_view text) {
  const std::string plain = normalized(text);
  std::vector<Statement> statements;
  for (StringRef rest = plain; !(rest = rest.ltrim(" ;")).empty();) {
    if (rest[0] == '{' || rest[0] == '}') {
      statements.push_back({rest[0] == '{' ? Brace::Open : Brace::Close, {rest[0]}});
      rest = rest.drop_front();
      continue;
    }
    const std::string name = rest.take_while(isNameByte).str();
    if (StringRef after = rest.drop_front(name.size()).ltrim();
        !name.empty() && after.consume_front(":")) {
      statements.push_back({Label{name}, name + ':'});
      rest = after;
      continue;
    }
    if (!rest.contains(';')) throw Refusal("its last instruction has no semicolon");
    StringRef line;
    std::tie(line, rest) = rest.split(';');
    std::string shown = cat(line.rtrim(), ';');
    if (line[0] != '.') {
      statements.push_back({parseInstruction(line), std::move(shown)});
      continue;
    }
    const std::string directive = takeOpcode(line);
    if (directive == ".pragma") continue;
    if (!directive.starts_with(".reg."))
      throw Refusal("it declares something other than registers", directive);
    statements.push_back({parseDeclaration(StringRef(directive).drop_front(5), line), shown});
  }
  return statements;
}

// PTX has dotted opcodes and ends each with a semicolon; assembly for a CPU does neither.
std::string telltaleOpcode(std::string_view text) {
  static const RE2 kOpcode(
      R"((?:^|[;{(\s])([a-z][a-z0-9]*(?:\.[a-zA-Z0-9_:]+)+|trap|exit|brkpt|pmevent|\.reg)(?:[\s.%][^;]*)?;)",
      RE2::Latin1);
  std::string opcode;
  partialMatch(text, kOpcode, &opcode);
  const StringRef whole = StringRef(text).trim();
  return whole == "{" || whole == "}" ? whole.str() : opcode;
}

}  // namespace hipify::ptx
