#include "adapters/python/expression.h"

#include <algorithm>
#include <array>
#include <utility>

#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {
namespace {

using Kind = Expression::Kind;

enum Precedence { kNone, kOr, kAnd, kNot, kComparison, kSum, kProduct };

bool isPlain(const Token& token) {
  if (token.kind == Token::Kind::Name) return token.text != "lambda";
  return token.kind == Token::Kind::String && !isWordByte(token.text[0]) &&
         (token.text.size() == 2 || token.text[1] != token.text[0]) &&
         token.text.find('\\') == npos;
}

/// Moves `at` past one name, string or list of such. False, with `at` anywhere, for all else.
bool skipPlain(std::span<const Token> tokens, size_t& at) {
  const auto takes = [&](std::string_view text) {
    const bool isNext = at < tokens.size() && tokens[at].text == text;
    at += isNext ? 1 : 0;
    return isNext;
  };
  if (at == tokens.size()) return false;
  const bool isSquare = takes("[");
  if (!isSquare && !takes("(")) return isPlain(tokens[at++]);
  const auto closes = [&] { return isSquare ? takes("]") : takes(")"); };
  while (!closes()) {
    if (!skipPlain(tokens, at)) return false;
    if (!takes(",")) return closes();
  }
  return true;
}

class Parser {
 public:
  Parser(const Module& module, std::span<const Token> tokens, bool leavesPlain)
      : module_(module), tokens_(tokens), leavesPlain_(leavesPlain) {}

  Expression parseAll() {
    if (tokens_.empty()) module_.failUnsupported(0, "an empty expression");
    Expression result = parse();
    if (peek() == ",") result = parseItems(std::move(result), "");
    if (at_ < tokens_.size()) refuse();
    return result;
  }

 private:
  std::string_view peek(size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].text : std::string_view();
  }
  unsigned line() const { return tokens_[std::min(at_, tokens_.size() - 1)].line; }
  bool accept(std::string_view text) { return peek() == text && ++at_ != 0; }
  void expect(std::string_view text) {
    if (!text.empty() && !accept(text)) refuse();
  }
  [[noreturn]] void refuse() const {
    module_.failUnsupported(
        line(), peek().empty() ? "the end of this expression" : cat("'", peek(), "' here"));
  }

  template <typename... Parts>
  Expression make(Kind kind, std::string_view text, Parts&&... parts) {
    Expression node{kind, line(), std::string(text)};
    node.parts.reserve(sizeof...(parts));
    (node.parts.push_back(std::forward<Parts>(parts)), ...);
    if (!node.parts.empty()) node.line = node.parts[0].line;
    return node;
  }

  /// Chains nest to the left as deeply as brackets do, and evaluation recurses on both.
  void descend() {
    if (++depth_ > 4 * kMaxNesting) module_.fail(line(), "this expression is nested too deeply");
  }

  Expression parse() {
    const size_t depth = depth_;
    descend();
    Expression result = accept("*") ? make(Kind::Starred, "", parseBinary(kOr)) : parseBinary(kOr);
    if (accept("if")) {
      Expression condition = parseBinary(kOr);
      expect("else");
      result = make(Kind::Conditional, "", std::move(result), std::move(condition), parse());
    }
    depth_ = depth;
    return result;
  }

  Precedence precedenceOfNext() const {
    const std::string_view next = peek();
    if (next.empty() || next[0] == ',' || next[0] == ')') return kNone;
    if (next == "or") return kOr;
    if (next == "and") return kAnd;
    if (next == "+" || next == "-") return kSum;
    if (next == "/" || next == "%") return kProduct;
    constexpr std::array<std::string_view, 9> kComparisons = {"==", "!=", "<",  "<=", ">",
                                                              ">=", "in", "is", "not"};
    return std::ranges::find(kComparisons, next) != kComparisons.end() ? kComparison : kNone;
  }

  Expression parseBinary(int lowest) {
    const bool negated = accept("not");
    if (negated) descend();
    Expression left = negated ? make(Kind::Not, "", parseBinary(kNot)) : parsePostfix();
    bool compared = false;
    for (int precedence = 0; (precedence = precedenceOfNext()) >= lowest;) {
      descend();
      if (precedence == kComparison && std::exchange(compared, true)) refuse();
      bool inverted = accept("not");
      const std::string_view operation = peek();
      if (inverted && operation != "in") refuse();
      ++at_;
      inverted |= operation == "is" && accept("not");
      left = make(Kind::Binary, operation, std::move(left), parseBinary(precedence + 1));
      if (inverted) left = make(Kind::Not, "", std::move(left));
    }
    return left;
  }

  Expression parsePostfix() {
    Expression result = parseAtom();
    for (;; descend()) {
      if (accept(".")) {
        result = make(Kind::Attribute, peek(), std::move(result));
        ++at_;
      } else if (accept("(")) {
        result = parseCall(std::move(result));
      } else if (accept("[")) {
        result = parseSubscript(std::move(result));
      } else {
        return result;
      }
    }
  }

  Expression parseCall(Expression callee) {
    Expression call = make(Kind::Call, "", std::move(callee));
    while (!accept(")")) {
      if (peek(1) == "=") {
        const std::string_view name = peek();
        at_ += 2;
        call.parts.push_back(make(Kind::Keyword, name, parse()));
      } else {
        Expression argument = parse();
        call.parts.push_back(peek() == "for" ? parseComprehension(std::move(argument))
                                             : std::move(argument));
      }
      if (peek() != ")") expect(",");
    }
    return call;
  }

  Expression parseSubscript(Expression object) {
    Expression from = peek() == ":" ? make(Kind::Name, "None") : parse();
    if (accept("]")) return make(Kind::Index, "", std::move(object), std::move(from));
    expect(":");
    Expression to = peek() == "]" ? make(Kind::Name, "None") : parse();
    expect("]");
    return make(Kind::Slice, "", std::move(object), std::move(from), std::move(to));
  }

  Expression parseComprehension(Expression element) {
    expect("for");
    Expression target = parsePostfix();
    if (peek() == ",") target = make(Kind::List, "", std::move(target));
    while (accept(",")) target.parts.push_back(parsePostfix());
    expect("in");
    Expression result =
        make(Kind::Comprehension, "", std::move(element), std::move(target), parseBinary(kOr));
    if (accept("if")) result.parts.push_back(parseBinary(kOr));
    return result;
  }

  Expression parseItems(Expression first, std::string_view closer) {
    Expression list{Kind::List, first.line};
    list.parts.reserve(4);
    list.parts.push_back(std::move(first));
    while (accept(",") && peek() != closer) list.parts.push_back(parse());
    expect(closer);
    return list;
  }

  Expression parseBracketed(std::string_view closer) {
    if (accept(closer)) return make(closer == "}" ? Kind::Dict : Kind::List, "");
    Expression first = parse();
    if (closer == ")" && accept(closer)) return first;
    if (peek() == "for") {
      Expression result = parseComprehension(std::move(first));
      expect(closer);
      return result;
    }
    if (closer != "}" || !accept(":")) return parseItems(std::move(first), closer);
    Expression dict = make(Kind::Dict, "", std::move(first), parse());
    while (accept(",") && peek() != closer) {
      dict.parts.push_back(parse());
      expect(":");
      dict.parts.push_back(parse());
    }
    expect(closer);
    return dict;
  }

  Expression parseAtom() {
    if (size_t end = at_; leavesPlain_ && peek() == "[" && skipPlain(tokens_, end))
      return {.kind = Kind::Plain, .line = line(), .opening = &tokens_[std::exchange(at_, end)]};
    if (accept("(")) return parseBracketed(")");
    if (accept("[")) return parseBracketed("]");
    if (accept("{")) return parseBracketed("}");
    const bool negative = accept("-");
    if (at_ >= tokens_.size()) refuse();
    const Token::Kind kind = tokens_[at_].kind;
    if (kind == Token::Kind::Operator || peek() == "lambda" ||
        (negative && kind != Token::Kind::Number))
      refuse();
    if (kind == Token::Kind::String) return parseStrings();
    Expression atom = make(kind == Token::Kind::Name ? Kind::Name : Kind::Number, peek());
    if (negative) atom.text.insert(0, "-");
    ++at_;
    return atom;
  }

  /// Adjacent literals are one string.
  Expression parseStrings() {
    Expression result = make(Kind::String, "");
    for (; at_ < tokens_.size() && tokens_[at_].kind == Token::Kind::String; ++at_) {
      std::string_view body = peek();
      const std::string_view prefix(body.begin(), std::ranges::find_if_not(body, isWordByte));
      body.remove_prefix(prefix.size());
      const size_t quotes = body.size() >= 6 && body[1] == body[0] && body[2] == body[0] ? 3 : 1;
      body = body.substr(quotes, body.size() - 2 * quotes);
      appendString(result, body, prefix.find_first_of("rR") != npos,
                   prefix.find_first_of("fF") != npos);
    }
    if (result.kind == Kind::Format) result.parts.push_back(make(Kind::String, result.text));
    return result;
  }

  void appendString(Expression& result, std::string_view body, bool raw, bool formatted) {
    while (!body.empty()) {
      const size_t special = formatted ? body.find_first_of("\\{}") : body.find('\\');
      result.text += body.substr(0, special);
      if (special == npos) return;
      body.remove_prefix(special);
      if (body[0] == '\\') {
        body.remove_prefix(appendEscape(result.text, body, raw));
      } else if (body.starts_with("{{") || body.starts_with("}}")) {
        result.text += body[0];
        body.remove_prefix(2);
      } else {
        body.remove_prefix(appendField(result, body));
      }
    }
  }

  size_t appendEscape(std::string& text, std::string_view escape, bool raw) const {
    constexpr std::string_view kWritten = "\\'\"ntrabfv";
    constexpr std::string_view kMeant = "\\'\"\n\t\r\a\b\f\v";
    const char next = escape.size() > 1 ? escape[1] : '\\';
    const size_t known = kWritten.find(next);
    if (!raw && known != npos) {
      text += kMeant[known];
    } else if (!raw && (next == '\n' || next == '\r')) {
      if (escape.substr(1).starts_with("\r\n")) return 3;
    } else if (!raw && std::string_view("xuUN01234567").find(next) != npos) {
      module_.failUnsupported(line(), cat("the escape \\", next));
    } else {
      text += escape.substr(0, 2);
    }
    return std::min<size_t>(2, escape.size());
  }

  size_t appendField(Expression& result, std::string_view field) {
    const size_t close = field.find('}');
    if (close == npos || close == 0) refuse();
    const Module inner(module_.path(), std::string(trimmed(field.substr(1, close - 1))), line());
    if (inner.statements().size() != 1) refuse();
    result.kind = Kind::Format;
    result.parts.push_back(make(Kind::String, std::exchange(result.text, {})));
    result.parts.push_back(parseExpression(inner, inner.statements()[0].tokens));
    return close + 1;
  }

  const Module& module_;
  std::span<const Token> tokens_;
  bool leavesPlain_;
  size_t at_ = 0;
  size_t depth_ = 0;
};

}  // namespace

Expression parseExpression(const Module& module, std::span<const Token> tokens) {
  return Parser(module, tokens, /*leavesPlain=*/false).parseAll();
}

Expression parseValue(const Module& module, std::span<const Token> tokens) {
  return Parser(module, tokens, /*leavesPlain=*/true).parseAll();
}

}  // namespace hipify::python
