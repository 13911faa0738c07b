#include "ptx/asm_statement.h"

#include <algorithm>
#include <optional>
#include <set>

#include <llvm/ADT/StringExtras.h>

#include "source/macro_strings.h"

namespace hipify::ptx {
namespace {

using llvm::StringRef;
using TokenSpan = std::span<const Token>;

/// The index after the bracket that closes the one at `open`.
size_t afterBrackets(TokenSpan tokens, size_t open) {
  for (int depth = 0; open < tokens.size();) {
    depth += int(tokens[open].isOpener()) - int(tokens[open].isCloser());
    ++open;
    if (depth == 0) break;
  }
  return open;
}

/// On one line, and without comments.
std::string spelled(TokenSpan tokens) {
  std::string text;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (i > 0 && tokens[i].begin != tokens[i - 1].end()) text += ' ';
    text += withoutSplices(tokens[i].text);
  }
  return text;
}

bool mayHaveEffects(TokenSpan tokens) {
  bool isInCast = false;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    // A macro's parameter may be anything.
    if (token.inDirective && token.isIdentifier()) return true;
    if (token.isOneOf("++", "--") ||
        (token.text.ends_with('=') && !token.isOneOf("==", "!=", "<=", ">=")))
      return true;
    isInCast |= token.text.ends_with("_cast");
    if (!token.is("(") || i == 0 || std::exchange(isInCast, false)) continue;
    if (tokens[i - 1].isIdentifier() || tokens[i - 1].isOneOf(">", "]")) return true;
  }
  return false;
}

AsmOperand operandOf(TokenSpan expression) {
  bool hasComma = false, hasOperator = false;
  for (size_t i = 0; i < expression.size();) {
    const Token& token = expression[i];
    hasComma |= token.is(",");
    const bool isCast = i == 0 && token.is("(");
    hasOperator |= isCast || (token.kind == TokenKind::Punctuation &&
                              !token.isOneOf(".", "->", "::", "[", "("));
    i = token.isOpener() ? afterBrackets(expression, i) : i + 1;
  }
  const std::string text = spelled(expression);
  const std::string enclosed = cat('(', text, ')');
  return {.isPure = !mayHaveEffects(expression),
          .argument = hasComma ? enclosed : text,
          .term = hasOperator || expression[0].inDirective ? enclosed : text};
}

/// The end of `#parameter`, `MACRO`, `MACRO(...)` or `A##B`.
size_t endOfMacro(TokenSpan tokens, size_t first) {
  if (tokens[first].is("#")) return std::min(first + 2, tokens.size());
  size_t next = first + 1;
  while (next + 1 < tokens.size() && tokens[next].is("##")) next += 2;
  return next < tokens.size() && tokens[next].is("(") ? afterBrackets(tokens, next) : next;
}

/// The string that the tokens spell, with an unknown letter where macros may spell several. Nothing
/// if they may be more than a string.
std::optional<std::string> constraintOf(const Source& source, TokenSpan tokens) {
  std::string text;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind == TokenKind::String) {
      text += stringValue(tokens[i].text);
    } else if (tokens[i].is("#")) {
      text += AsmOperand::kUnknownLetter;
      ++i;
    } else {
      const std::set<std::string> values = possibleStrings(source, tokens.subspan(i, 1));
      if (values.empty()) return std::nullopt;
      const StringRef one = *values.begin();
      text += values.size() == 1
                  ? one.str()
                  : cat(one.take_front(one.find_first_not_of("=+&")), AsmOperand::kUnknownLetter);
    }
  }
  return text;
}

/// The strings of the file that may be qualifiers, such as ".rn".
std::vector<std::string> qualifiersIn(const Tokens& tokens) {
  std::set<std::string> found{""};
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != TokenKind::String) continue;
    const std::string value = stringValue(tokens[i].text);
    if (llvm::all_of(value, [](char c) { return isWordByte(c) || c == '.' || c == ':'; }))
      found.insert(value);
  }
  return {found.begin(), found.end()};
}

bool isQualifier(const Token& token) {
  return token.isOneOf("volatile", "__volatile__", "__volatile", "inline");
}

/// `asm`, its other spellings, and the file's macros for `asm volatile`.
std::set<std::string_view> keywordsOf(const Tokens& tokens) {
  std::set<std::string_view> keywords{"asm", "__asm__", "__asm"};
  for (const Directive& directive : tokens.directives()) {
    const size_t body = directive.operand() + 1;
    const bool isKeywordAlone =
        directive.last == body + 1 || (directive.last == body + 2 && isQualifier(tokens[body + 1]));
    if (directive.defines() && isKeywordAlone && keywords.contains(tokens[body].text))
      keywords.insert(tokens[directive.operand()].text);
  }
  return keywords;
}

}  // namespace

std::vector<AsmPlace> findAsmStatements(const Tokens& tokens) {
  const std::set<std::string_view> keywords = keywordsOf(tokens);
  std::vector<AsmPlace> places;
  size_t endOfCall = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token token = tokens[index];
    if (token.is("(") && token.hasPartner() && tokens[index - 1].isIdentifier())
      endOfCall = std::max<size_t>(endOfCall, token.partner);
    if (!token.isIdentifier() || !keywords.contains(token.text)) continue;
    size_t open = index + 1;
    while (isQualifier(tokens[open])) ++open;
    if (!tokens[open].is("(") || !tokens[open].hasPartner()) continue;
    places.push_back({index, {open + 1, tokens[open].partner}, index < endOfCall});
    index = tokens[open].partner;
  }
  return places;
}

AsmStatement::AsmStatement(const Source& source, TokenSpan tokens) {
  size_t colon = 0;
  while (colon < tokens.size() && !tokens[colon].isOneOf(":", "::"))
    colon = tokens[colon].isOpener() ? afterBrackets(tokens, colon) : colon + 1;
  readOperands(source, tokens.subspan(colon));
  readString(source, tokens.first(colon));
}

// Operands need no comma between them: nvcc accepts that.
void AsmStatement::readOperands(const Source& source, TokenSpan tokens) {
  size_t first = 0;  // Of the constraint or clobber at hand.
  for (size_t i = 0; i <= tokens.size(); ++i) {
    const bool isOperand = i < tokens.size() && tokens[i].is("(");
    if (!isOperand && i < tokens.size() && !tokens[i].isOneOf(":", "::", ",")) continue;
    const std::optional<std::string> constraint =
        constraintOf(source, tokens.subspan(first, i - first));
    const size_t end = isOperand ? afterBrackets(tokens, i) : i + 1;
    if (!constraint || (isOperand && (constraint->empty() || end < i + 3))) {
      fault = "a macro makes its operands";
      return;
    }
    clobbersMemory |= *constraint == "memory";
    if (isOperand) {
      AsmOperand& operand = operands.emplace_back(operandOf(tokens.subspan(i + 1, end - i - 2)));
      operand.isOutput = constraint->starts_with('=') || constraint->starts_with('+');
      const StringRef letters = StringRef(*constraint).ltrim("=+&");
      if (letters.size() == 1) operand.letter = letters[0];
    }
    first = end;
    i = end - 1;
  }
}

void AsmStatement::readString(const Source& source, TokenSpan tokens) {
  std::string literal;
  for (size_t i = 0; i < tokens.size();) {
    if (tokens[i].kind == TokenKind::String) {
      literal += stringValue(tokens[i++].text);
      continue;
    }
    const TokenSpan macro = tokens.subspan(i, endOfMacro(tokens, i) - i);
    i += macro.size();
    const std::set<std::string> values = possibleStrings(source, macro);
    // A quoted parameter that is a whole operand is a constant, which C++ can take as it is.
    const auto isNumber = [](StringRef value) {
      return !value.ltrim('-').empty() && llvm::isDigit(value.ltrim('-')[0]) &&
             !value.starts_with_insensitive("0f") && !value.starts_with_insensitive("0d");
    };
    if (macro[0].is("#") && macro.size() == 2 && !literal.empty() &&
        StringRef(" \t,+[{").contains(literal.back()) && std::ranges::all_of(values, isNumber)) {
      literal += cat('%', operands.size());
      operands.push_back(operandOf(macro.subspan(1)));
      operands.back().letter = 'n';
      operands.back().isPure = true;
      continue;
    }
    if (values.empty()) fault = cat("the text of '", spelled(macro), "' is not known");
    addLiteral(source, std::exchange(literal, {}));
    addUnknown(
        {cat(values.contains("") ? "\"\" " : "", spelled(macro)), {values.begin(), values.end()}});
  }
  addLiteral(source, literal);
}

// A "C" operand is text, and so is an "n" operand within a word, as in `ldmatrix.x%4`.
void AsmStatement::addLiteral(const Source& source, std::string_view literal) {
  for (StringRef rest = literal; !rest.empty();) {
    std::string& text = pieces_.back().literal;
    StringRef after = rest;
    size_t index = 0;
    if (after.consume_front("%") && !after.consumeInteger(10, index) && index < operands.size()) {
      const AsmOperand& operand = operands[index];
      const bool isInWord = !text.empty() && (isWordByte(text.back()) || text.ends_with("::"));
      if (operand.letter == 'C') {
        addUnknown({operand.argument, qualifiersIn(source.tokens), false, true});
      } else if (operand.letter == 'n' && isInWord) {
        addUnknown(
            {operand.term, {"1", "2", "4", "8", "16", "32", "64", "128", "256"}, true, true});
      } else {
        text += rest.drop_back(after.size());
      }
      rest = after;
    } else {
      text += rest.front();
      rest = rest.drop_front();
    }
  }
}

void AsmStatement::addUnknown(Unknown unknown) {
  const auto known = std::ranges::find(unknowns, unknown.expression, &Unknown::expression);
  pieces_.back().unknown = known - unknowns.begin();
  if (known == unknowns.end()) unknowns.push_back(std::move(unknown));
  pieces_.emplace_back();
}

std::string AsmStatement::text(std::span<const size_t> choices) const {
  std::string text;
  for (const auto& [literal, unknown] : pieces_) {
    text += literal;
    if (unknown != npos) text += unknowns[unknown].values[choices[unknown]];
  }
  return text;
}

std::string AsmStatement::sampleText() const {
  std::string text;
  for (const auto& [literal, unknown] : pieces_) {
    text += literal;
    if (unknown == npos || unknowns[unknown].values.empty()) continue;
    text += unknowns[unknown].values.front();
  }
  return text;
}

}  // namespace hipify::ptx
