#include "ast/worker/launch_watcher.h"

#include <algorithm>

#include <clang/Lex/Preprocessor.h>

namespace hipify::ast::worker {
namespace {

namespace tok = clang::tok;
using clang::Token;
using TokenSpan = llvm::ArrayRef<Token>;

int nesting(const Token& token) {
  if (token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace)) return 1;
  return token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace) ? -1 : 0;
}

int anglesClosed(const Token& token) {
  if (token.is(tok::greater)) return 1;
  if (token.is(tok::greatergreater)) return 2;
  return token.is(tok::greatergreatergreater) ? 3 : 0;
}

// The index of the token that closes the `<` at `open`, if that begins template arguments.
size_t skipTemplateArguments(TokenSpan tokens, size_t open) {
  if (!tokens[open - 1].getIdentifierInfo()) return open;
  int angles = 0;
  int depth = 0;
  for (size_t i = open; i + 1 < tokens.size(); ++i) {
    depth += nesting(tokens[i]);
    if (depth != 0) continue;
    angles += tokens[i].is(tok::less) ? 1 : -anglesClosed(tokens[i]);
    if (angles > 0) continue;
    const bool plausible = tokens[i + 1].isOneOf(tok::l_paren, tok::l_brace, tok::coloncolon,
                                                 tok::comma, tok::r_paren, tok::greater, tok::star);
    return plausible ? i : open;
  }
  return open;
}

// `list` begins and ends with its brackets.
std::vector<ListItem> splitList(TokenSpan list) {
  std::vector<ListItem> items;
  size_t before = 0;
  int depth = 0;
  for (size_t i = 1; i < list.size(); ++i) {
    if (i + 1 == list.size() || (depth == 0 && list[i].is(tok::comma))) {
      if (i == before + 1) return {};
      items.push_back({list[before].getLocation(), list[i].getLocation(),
                       list.slice(before + 1, i - before - 1).vec()});
      before = i;
    } else if (depth == 0 && list[i].is(tok::less)) {
      i = skipTemplateArguments(list, i);
    } else {
      depth += nesting(list[i]);
    }
  }
  return items;
}

// Takes `<...>` off the end of `tokens`. The `>` of a final `>>` that closes it is split off.
Tokens takeTemplateArguments(TokenSpan& tokens) {
  if (tokens.empty() || anglesClosed(tokens.back()) == 0) return {};
  int angles = 0;
  int depth = 0;
  for (size_t i = tokens.size(); i-- > 0;) {
    depth += nesting(tokens[i]);
    if (depth == 0) angles += tokens[i].is(tok::less) ? -1 : anglesClosed(tokens[i]);
    if (angles != 0) continue;
    Tokens list = tokens.drop_front(i).vec();
    Token closer = list.back();
    list.pop_back();
    const int count = anglesClosed(closer);
    closer.setKind(tok::greater);
    closer.setLength(1);
    for (int k = 0; k < count; ++k) {
      list.push_back(closer);
      closer.setLocation(closer.getLocation().getLocWithOffset(1));
    }
    tokens = tokens.take_front(i);
    return list;
  }
  return {};
}

// Reads `ns::kernel<...>`, in any parentheses, from the end of `tokens`; returns its length.
size_t readCallee(TokenSpan tokens, WrittenLaunch& launch) {
  const auto take = [&](tok::TokenKind kind) {
    const bool found = !tokens.empty() && tokens.back().is(kind);
    if (found) tokens = tokens.drop_back();
    return found;
  };
  const size_t all = tokens.size();
  int parentheses = 0;
  while (take(tok::r_paren)) ++parentheses;
  const Tokens templateList = takeTemplateArguments(tokens);
  std::vector<llvm::StringRef> name;
  while (!tokens.empty() && tokens.back().is(tok::identifier)) {
    name.insert(name.begin(), tokens.back().getIdentifierInfo()->getName());
    tokens = tokens.drop_back();
    if (!take(tok::coloncolon)) break;
  }
  while (parentheses > 0 && take(tok::l_paren)) --parentheses;
  const bool partOfMore =
      !tokens.empty() && (tokens.back().isOneOf(tok::period, tok::arrow, tok::identifier) ||
                          anglesClosed(tokens.back()) > 0);
  if (name.empty() || parentheses > 0 || partOfMore) return 0;
  launch.name = std::move(name);
  launch.templateArguments = splitList(templateList);
  return all - tokens.size();
}

bool hasBraces(TokenSpan tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) { return token.is(tok::l_brace); });
}

class TokenWriter {
 public:
  TokenWriter(clang::Preprocessor& preprocessor, clang::SourceLocation location)
      : preprocessor_(preprocessor), location_(location) {}

  void add(std::initializer_list<tok::TokenKind> kinds) {
    for (const tok::TokenKind kind : kinds) {
      Token& token = tokens_.emplace_back();
      token.startToken();
      token.setKind(kind);
      token.setLocation(location_);
      if (kind == tok::numeric_constant) preprocessor_.CreateString("1", token);
      if (const char* keyword = tok::getKeywordSpelling(kind)) {
        token.setIdentifierInfo(preprocessor_.getIdentifierInfo(keyword));
      }
    }
  }

  void copy(TokenSpan tokens) { tokens_.insert(tokens_.end(), tokens.begin(), tokens.end()); }

  void beginAlias(const std::string& name) {
    add({tok::kw_using, tok::identifier});
    tokens_.back().setIdentifierInfo(preprocessor_.getIdentifierInfo(name));
    add({tok::equal});
  }

  void inject() {
    auto stream = std::make_unique<Token[]>(tokens_.size());
    std::ranges::copy(tokens_, stream.get());
    preprocessor_.EnterTokenStream(std::move(stream), tokens_.size(),
                                   /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
  }

 private:
  clang::Preprocessor& preprocessor_;
  clang::SourceLocation location_;
  Tokens tokens_;
};

void writeItemProbes(TokenWriter& out, const WrittenLaunch& launch, size_t id) {
  for (const auto& [index, argument] : llvm::enumerate(launch.arguments)) {
    if (argument.isPackExpansion() || hasBraces(argument.tokens)) continue;
    out.beginAlias(argumentProbe(id, index));
    out.add({tok::kw_decltype, tok::l_paren, tok::l_paren});
    out.copy(argument.tokens);
    out.add({tok::r_paren, tok::r_paren, tok::semi});
  }
  for (const auto& [index, argument] : llvm::enumerate(launch.templateArguments)) {
    if (argument.isPackExpansion() || hasBraces(argument.tokens)) continue;
    if (argument.tokens.front().isLiteral()) continue;
    out.beginAlias(templateArgumentProbe(id, index));
    out.copy(argument.tokens);
    out.add({tok::semi});
  }
}

}  // namespace

std::string scopeProbe(size_t launch) { return (kProbePrefix + llvm::Twine(launch)).str(); }

std::string argumentProbe(size_t launch, size_t index) {
  return scopeProbe(launch) + "_argument" + std::to_string(index);
}

std::string templateArgumentProbe(size_t launch, size_t index) {
  return scopeProbe(launch) + "_template" + std::to_string(index);
}

void LaunchWatcher::see(const Token& token) {
  if (token.isAnnotation()) return;
  if (token.getLocation().isMacroID()) macroTokens_.push_back(token.getLocation());
  if (part_ == Part::Outside && token.isOneOf(tok::semi, tok::l_brace, tok::r_brace)) {
    statement_.clear();
    return;
  }
  if (part_ == Part::Outside && token.is(tok::lesslessless) && !statement_.empty() &&
      statement_.back().isNot(tok::kw_operator)) {
    part_ = Part::Configuration;
    chevrons_ = statement_.size();
    depth_ = 0;
  } else if (part_ == Part::Configuration && depth_ == 0 && token.is(tok::l_paren) &&
             configurationHasEnded()) {
    part_ = Part::Arguments;
    openParen_ = statement_.size();
  }
  statement_.push_back(token);
  if (part_ == Part::Outside) return;

  depth_ += nesting(token);
  if (part_ == Part::Arguments && depth_ == 0) {
    finishLaunch();
    part_ = Part::Outside;
  } else if (depth_ < 0 || (depth_ == 0 && token.is(tok::semi))) {
    part_ = Part::Outside;
  }
}

// `>>>(` also ends `make<A<B<C>>>(...)` inside a configuration.
bool LaunchWatcher::configurationHasEnded() const {
  int open = 0;
  int closing = 0;
  int depth = 0;
  for (const Token& token : TokenSpan(statement_).drop_front(chevrons_ + 1)) {
    depth += nesting(token);
    if (depth == 0 && anglesClosed(token) > 0) {
      closing += anglesClosed(token);
      continue;
    }
    open = std::max(0, open - closing) + (depth == 0 && token.is(tok::less) ? 1 : 0);
    closing = 0;
  }
  return closing >= 3 && closing > open;
}

void LaunchWatcher::finishLaunch() {
  const TokenSpan before = TokenSpan(statement_).take_front(chevrons_);
  WrittenLaunch launch;
  launch.chevrons = statement_[chevrons_].getLocation();
  launch.argumentList = TokenSpan(statement_).drop_front(openParen_).vec();
  launch.arguments = splitList(launch.argumentList);
  const size_t calleeLength = readCallee(before, launch);
  const bool alone =
      calleeLength == before.size() || (before.front().isOneOf(tok::kw_case, tok::kw_default) &&
                                        before.drop_back(calleeLength).back().is(tok::colon));
  injectProbes(launch, before.take_back(calleeLength), alone);
  launches_.push_back(std::move(launch));
}

// A launch that is a statement of its own is followed by `; { probes } (void)1`. Any other, such
// as the body of an `if`, by `, ({ probes })`, which is lost if its configuration has an error.
void LaunchWatcher::injectProbes(const WrittenLaunch& launch, TokenSpan callee, bool alone) {
  TokenWriter out(preprocessor_, launch.argumentList.back().getLocation());
  if (alone) {
    out.add({tok::semi, tok::l_brace});
  } else {
    out.add({tok::comma, tok::l_paren, tok::l_brace});
  }
  out.beginAlias(scopeProbe(launches_.size()));
  out.add({tok::kw_void, tok::semi});
  writeItemProbes(out, launch, launches_.size());
  if (!callee.empty() && !hasBraces(launch.argumentList)) {
    out.copy(callee);
    out.add({tok::lesslessless, tok::numeric_constant, tok::comma, tok::numeric_constant,
             tok::greatergreatergreater});
    out.copy(launch.argumentList);
    out.add({tok::semi});
  }
  if (alone) {
    out.add({tok::r_brace, tok::l_paren, tok::kw_void, tok::r_paren, tok::numeric_constant});
  } else {
    out.add({tok::r_brace, tok::r_paren});
  }
  out.inject();
}

}  // namespace hipify::ast::worker
