#include "check/source.h"

#include <algorithm>

#include "rewrite/declarations.h"

namespace hipify {

Source::Source(Draft& draft, const Knowledge& knowledge, const IncludeResolver& includes)
    : knowledge(knowledge),
      draft(draft),
      tokens(draft.tokens()),
      regions_(
          tokens,
          [&](std::string_view name) { return knowledge.predefined(name, draft.file().path); }),
      ownNames_(draft) {
  const auto& all = regions_.all();
  for (size_t i = 0; i < all.size(); ++i) {
    if (all[i].compiled == Truth::False) continue;
    scan({all[i].first, i + 1 < all.size() ? all[i + 1].first : tokens.size()});
  }
  scanIncludes(includes);
}

void Source::scan(TokenRange range) {
  for (size_t i = range.first; i < range.last; ++i) {
    const Token& token = tokens[i];
    if (token.isIdentifier()) {
      if (token.is("namespace") && tokens[i + 2].is("=") && tokens[i + 4].is(";"))
        aliases_[tokens[i + 1].text] = originalWord(i + 3);
      if (knowledge.mayMatter(token.text) || aliases_.contains(token.text)) scanWord(i);
    } else if (token.kind == TokenKind::String) {
      strings_.push_back(i);
    } else if (token.inDirective && token.is("##")) {
      pastes_.push_back(i);
    } else if (token.inDirective && token.startsLine &&
               tokens[i + 1].isOneOf("include", "include_next", "error", "warning", "pragma")) {
      i = tokens.directiveOf(i)->last - 1;
    }
  }
}

void Source::scanWord(size_t token) {
  const std::string_view word = originalWord(token);
  const auto groups = knowledge.groupsOf(word);
  for (const std::string_view group : groups) mentions_[group].push_back(token);
  if (isMemberName(tokens, token) || draft.isKept(tokens[token].begin)) return;

  NameMention use{token, std::string(word), knowledge.findName(word), !tokens[token].is(word)};
  const auto alias = aliases_.find(word);
  std::string name(alias == aliases_.end() ? word : alias->second);
  bool translated = use.translated;
  for (size_t next = token + 2; tokens[next - 1].is("::") && tokens[next].isIdentifier() &&
                                knowledge.beginsQualifiedName(name);
       next += 2) {
    const std::string_view part = originalWord(next);
    name += cat("::", part);
    translated |= !tokens[next].is(part);
    if (draft.isKept(tokens[next].begin)) return;
    if (const auto entry = knowledge.findName(name)) use = {token, name, entry, translated};
  }
  if (use.entry) {
    if (use.entry.to != use.name) names_.push_back(std::move(use));
  } else if (!use.translated && groups.empty() && word.starts_with("cu")) {
    strangers_.push_back(token);
  }
}

void Source::scanIncludes(const IncludeResolver& includes) {
  for (const Include& include : tokens.includes()) {
    if (!isLive(include.directive.first) || draft.isKept(include.nameBegin)) continue;
    std::string_view name = draft.original().substr(draft.originalOffset(include.nameBegin));
    name = name.substr(0, name.find_first_of("\">\n"));
    Dictionary::HeaderEntry entry = knowledge.findHeader(name);
    if (entry.row == nullptr || entry.to == name) continue;
    const bool translated = name != include.name;
    if (!translated) {
      const auto own = includes.resolve(draft.file().source, name, include.quoted);
      if (own && (include.quoted || own.route != IncludeResolver::Route::Guess)) continue;
    }
    headers_.push_back({&include, std::string(name), std::move(entry), translated});
  }
}

const std::vector<size_t>& Source::mentions(std::string_view group) const {
  static const std::vector<size_t> kNone;
  const auto found = mentions_.find(group);
  return found == mentions_.end() ? kNone : found->second;
}

std::string_view Source::originalWord(size_t token) const {
  if (!draft.isChanged()) return tokens[token].text;
  const size_t begin = draft.originalOffset(tokens[token].begin);
  // Inserted text, and the later tokens of one replacement, stand for no word of the original.
  if (draft.originalOffset(tokens[token].end()) == begin && tokens[token + 1].text != "::")
    return tokens[token].text;
  const std::string_view rest = draft.original().substr(begin);
  const std::string_view word =
      rest.substr(0, std::ranges::find_if_not(rest, isWordByte) - rest.begin());
  return word.empty() ? tokens[token].text : word;
}

bool Source::isEmulated(size_t token) const {
  const std::string& prefix = knowledge["emulation-prefix"].text();
  return !prefix.empty() && tokens[token].text.starts_with(prefix);
}

bool Source::isInCondition(size_t token) const {
  const Directive* directive = tokens.directiveOf(token);
  return directive != nullptr &&
         (directive->name.starts_with("if") || directive->name.starts_with("elif"));
}

size_t Source::previous(size_t token) const {
  if (tokens[token].inDirective) return tokens[token].startsLine ? tokens.size() : token - 1;
  while (token > 0) {
    --token;
    if (!tokens[token].inDirective && isLive(token)) return token;
  }
  return tokens.size();
}

std::optional<size_t> Source::declarationOf(size_t token) const {
  for (size_t back = 1; back <= std::min(token, kDeclarationReach); ++back) {
    const size_t at = token - back;
    if (tokens[at].is(tokens[token].text) && isDeclared(tokens, at) && isLive(at)) return at;
  }
  return std::nullopt;
}

const std::vector<TokenRange>& Source::deviceFunctions() {
  if (deviceFunctions_) return *deviceFunctions_;
  deviceFunctions_.emplace();
  size_t next = 0;
  for (const size_t mark : mentions("device-marks")) {
    if (mark < next) continue;
    bool hasParameters = false;
    const auto goesOn = [&] {
      return next < tokens.size() && !tokens[next].isOneOf("{", ";", "=") &&
             !(tokens[mark].inDirective && tokens[next].startsLine);
    };
    for (next = mark + 1; goesOn(); ++next) {
      if (!tokens[next].is("(") || !tokens[next].hasPartner()) continue;
      hasParameters = true;
      next = tokens[next].partner;
    }
    if (!hasParameters || !tokens[next].is("{") || !tokens[next].hasPartner()) continue;
    next = tokens[next].partner;
    deviceFunctions_->push_back({mark, next});
  }
  return *deviceFunctions_;
}

void Source::report(size_t token, std::string_view check, std::string_view subject,
                    std::string message, bool handled) {
  draft.report(tokens[token].begin, {.check = std::string(check),
                                     .message = std::move(message),
                                     .subject = std::string(subject),
                                     .handled = handled});
}

}  // namespace hipify
