#include "source/python_module.h"

#include <algorithm>
#include <array>

#include "support/failure.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify::python {
namespace {

struct LogicalLine {
  size_t firstToken;
  size_t indent;
};

int bracketStep(const Token& token) {
  if (token.kind != Token::Kind::Operator) return 0;
  const char c = token.text[0];
  return int(c == '(' || c == '[' || c == '{') - int(c == ')' || c == ']' || c == '}');
}

class Tokenizer {
 public:
  Tokenizer(const Module& module, std::string_view text, std::vector<Token>& tokens, unsigned line)
      : module_(module), text_(text), tokens_(tokens), line_(line) {}

  std::vector<LogicalLine> run() {
    std::vector<LogicalLine> lines;
    bool atLineStart = true;
    size_t lineBegin = 0;
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == ' ' || c == '\t' || c == '\r' || c == '\f') {
        at_ = std::min(text_.find_first_not_of(' ', at_ + 1), text_.size());
      } else if (c == '\n') {
        ++line_;
        lineBegin = ++at_;
        atLineStart |= openLines_.empty();
      } else if (c == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (c == '\\') {
        at_ = std::min(text_.find('\n', at_), text_.size()) + 1;
        ++line_;
      } else {
        if (atLineStart) lines.push_back({tokens_.size(), at_ - lineBegin});
        atLineStart = false;
        readToken();
      }
    }
    if (!openLines_.empty()) module_.fail(openLines_.back(), "this bracket is never closed");
    return lines;
  }

 private:
  char peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  void skipWord() {
    static constexpr auto kInWord = [] {
      std::array<bool, 256> inWord{};
      for (size_t byte = 0; byte < inWord.size(); ++byte)
        inWord[byte] = byte >= 0x80 || isWordByte(char(byte));
      return inWord;
    }();
    at_ = std::find_if_not(text_.begin() + at_, text_.end(),
                           [](uint8_t byte) { return kInWord[byte]; }) -
          text_.begin();
  }

  void readToken() {
    const size_t begin = at_;
    Token token{{}, line_, Token::Kind::Name};
    skipWord();
    if ((peek() == '"' || peek() == '\'') &&
        text_.substr(begin, at_ - begin).find_first_not_of("rRfFbBuU") == npos) {
      token.kind = Token::Kind::String;
      skipString();
    } else if (at_ == begin) {
      token.kind = Token::Kind::Operator;
      const bool pairs = (peek(1) == '=' && std::string_view("=!<>+-*/|&%").find(peek()) != npos) ||
                         (peek() == '-' && peek(1) == '>');
      at_ += pairs ? 2 : 1;
    } else if (text_[begin] >= '0' && text_[begin] <= '9') {
      token.kind = Token::Kind::Number;
    }
    token.text = text_.substr(begin, at_ - begin);
    if (tokens_.size() == kMaxDataNodes)
      module_.fail(line_, cat("past the limit of ", kMaxDataNodes, " tokens"));
    tokens_.push_back(token);
    trackBrackets(bracketStep(token));
  }

  void trackBrackets(int step) {
    if (step > 0) openLines_.push_back(line_);
    if (openLines_.size() > kMaxNesting)
      module_.fail(line_, cat("nested deeper than the limit of ", kMaxNesting));
    if (step < 0 && openLines_.empty()) module_.fail(line_, "this bracket was never opened");
    if (step < 0) openLines_.pop_back();
  }

  void skipString() {
    const char quote = peek();
    const unsigned firstLine = line_;
    const bool triple = peek(1) == quote && peek(2) == quote;
    at_ += triple ? 3 : 1;
    skipWord();
    while (peek() != quote || (triple && (peek(1) != quote || peek(2) != quote))) {
      if (at_ >= text_.size() || (peek() == '\n' && !triple))
        module_.fail(firstLine, "this string is never closed");
      if (peek() == '\\') at_ += peek(1) == '\r' ? 2 : 1;
      if (peek() == '\n') ++line_;
      ++at_;
    }
    at_ += triple ? 3 : 1;
  }

  const Module& module_;
  std::string_view text_;
  std::vector<Token>& tokens_;
  std::vector<unsigned> openLines_;
  size_t at_ = 0;
  unsigned line_;
};

Statement statementOf(std::span<const Token> tokens) {
  constexpr std::array<std::string_view, 11> kCompound = {
      "if", "elif", "else", "for", "while", "with", "try", "except", "finally", "def", "class"};
  if (std::ranges::find(kCompound, tokens[0].text) == kCompound.end()) return {tokens};
  const size_t colon = findOutsideBrackets(tokens, ":");
  Statement statement{tokens.first(colon)};
  if (colon + 1 < tokens.size()) statement.body.push_back({tokens.subspan(colon + 1)});
  return statement;
}

/// The tokens of each parameter of `def NAME(...)`. None is empty.
std::vector<std::span<const Token>> parametersOf(const Statement& function) {
  constexpr size_t kOpeningTokens = 3;
  if (function.tokens.size() < kOpeningTokens) return {};
  std::span<const Token> rest = function.tokens.subspan(kOpeningTokens);
  rest = rest.first(findOutsideBrackets(rest, ")"));
  std::vector<std::span<const Token>> parameters;
  while (!rest.empty()) {
    const size_t comma = findOutsideBrackets(rest, ",");
    if (comma != 0) parameters.push_back(rest.first(comma));
    rest = rest.subspan(std::min(comma + 1, rest.size()));
  }
  return parameters;
}

}  // namespace

size_t chainLength(std::span<const Statement> block) {
  size_t length = 1;
  for (; (block[0].keyword() == "if" || block[0].keyword() == "try") && length < block.size();
       ++length) {
    const std::string_view word = block[length].keyword();
    if (word != "elif" && word != "else" && word != "except" && word != "finally") break;
  }
  return length;
}

size_t findOutsideBrackets(std::span<const Token> tokens, std::string_view text) {
  int depth = 0;
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (depth == 0 && tokens[index].text == text) return index;
    depth += bracketStep(tokens[index]);
  }
  return tokens.size();
}

std::span<const Token> Statement::assignedValue() const {
  return tokens.size() > 2 && tokens[1].text == "=" ? tokens.subspan(2) : std::span<const Token>();
}

std::vector<std::string> Statement::parameterNames() const {
  std::vector<std::string> names;
  for (const std::span<const Token> parameter : parametersOf(*this)) {
    if (parameter[0].kind != Token::Kind::Name) break;
    names.emplace_back(parameter[0].text);
  }
  return names;
}

std::span<const Token> Statement::defaultValueOf(std::string_view parameter) const {
  for (const std::span<const Token> each : parametersOf(*this)) {
    const size_t equals = findOutsideBrackets(each, "=");
    if (each[0].text == parameter && equals < each.size()) return each.subspan(equals + 1);
  }
  return {};
}

bool Statement::hasToken(std::string_view text) const {
  return std::ranges::find(tokens, text, &Token::text) != tokens.end() ||
         std::ranges::any_of(body, [&](const Statement& inner) { return inner.hasToken(text); });
}

std::string Statement::spelling() const {
  std::string joined;
  for (const Token& token : tokens) joined += token.text;
  std::ranges::replace(joined, '\'', '"');
  return joined;
}

Module::Module(std::string path, std::string text, unsigned firstLine)
    : path_(std::move(path)), text_(std::move(text)) {
  constexpr size_t kUsualBytesPerToken = 6;
  tokens_.reserve(text_.size() / kUsualBytesPerToken);
  const std::vector<LogicalLine> lines = Tokenizer(*this, text_, tokens_, firstLine).run();
  std::vector<std::pair<size_t, std::vector<Statement>*>> blocks = {{0, &statements_}};
  for (size_t index = 0; index < lines.size(); ++index) {
    const auto [first, indent] = lines[index];
    const size_t last = index + 1 < lines.size() ? lines[index + 1].firstToken : tokens_.size();
    if (indent > blocks.back().first && index > 0)
      blocks.emplace_back(indent, &blocks.back().second->back().body);
    while (indent < blocks.back().first) blocks.pop_back();
    if (indent != blocks.back().first || blocks.size() > kMaxNesting)
      fail(tokens_[first].line, "unexpected indent");
    blocks.back().second->push_back(statementOf(std::span(tokens_).subspan(first, last - first)));
  }
  for (const Statement& statement : statements_) {
    if (statement.keyword() == "def" && statement.tokens.size() > 1)
      functions_.emplace(statement.tokens[1].text, &statement);
  }
}

Module Module::read(const std::string& path) { return {path, readDataFile(path)}; }

const Statement* Module::findFunction(std::string_view name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? nullptr : found->second;
}

const Statement& Module::function(std::string_view name) const {
  const Statement* found = findFunction(name);
  if (found == nullptr) failUnsupported(1, cat("a module without the function '", name, "'"));
  return *found;
}

std::span<const Token> Module::valueAssignedTo(std::string_view name) const {
  for (const Statement& statement : statements_) {
    if (statement.keyword() == name && !statement.assignedValue().empty())
      return statement.assignedValue();
  }
  return {};
}

void Module::fail(unsigned line, const std::string& message) const {
  hipify::fail(message, path_, line);
}

void Module::failUnsupported(unsigned line, std::string_view what) const {
  fail(line, cat(what,
                 " is not understood, so the result could differ from the script's; "
                 "`python -m hipify_cpp SCRIPT` runs such code itself"));
}

}  // namespace hipify::python
