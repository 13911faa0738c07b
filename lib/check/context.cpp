#include "check/context.h"

#include <algorithm>

namespace hipify {

CheckContext::CheckContext(Draft& draft, const Knowledge& knowledge)
    : knowledge(knowledge),
      draft(draft),
      source(draft.source()),
      platform(source.platform()),
      tokens(source.tokens),
      liveness(source.livenessInBothPasses(Configuration::Kind::Translated)) {
  for (const size_t keyword : tokens.find("namespace")) {
    const Declaration* alias =
        tokens[keyword + 2].is("=") ? source.declarations().at(keyword + 1) : nullptr;
    if (alias != nullptr && isLive(keyword)) aliases_[tokens[alias->name].text] = alias->type;
  }
  const auto& segments = source.conditionals().segments();
  for (size_t i = 0; i < segments.size(); ++i) {
    if (liveness.of(segments[i]) == Truth::False) continue;
    scan({segments[i].first, i + 1 < segments.size() ? segments[i + 1].first : tokens.size()});
  }
  scanIncludes();
}

void CheckContext::scan(TokenRange range) {
  for (size_t i = range.first; i < range.last; ++i) {
    const Token& token = tokens[i];
    if (token.isIdentifier()) {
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

void CheckContext::scanWord(size_t token) {
  const std::string_view word = originalWord(token);
  const auto groups = knowledge.groupsOf(word);
  for (const std::string_view group : groups) mentions_[group].push_back(token);
  if (isMemberName(tokens, token) || draft.isKept(tokens[token].begin)) return;

  NameMention use{token, std::string(word), platform.findName(word), !tokens[token].is(word)};
  const auto alias = aliases_.find(word);
  const size_t scope = alias == aliases_.end() ? token : alias->second;
  std::string name(originalWord(scope));
  bool translated = use.translated || isEmulated(scope);
  for (size_t next = token + 2; tokens[next - 1].is("::") && tokens[next].isIdentifier() &&
                                knowledge.beginsQualifiedName(name);
       next += 2) {
    const std::string_view part = originalWord(next);
    name += cat("::", part);
    translated |= !tokens[next].is(part);
    if (draft.isKept(tokens[next].begin)) return;
    if (const auto entry = platform.findName(name)) use = {token, name, entry, translated};
  }
  if (use.entry) {
    if (use.entry.to != use.name) names_.push_back(std::move(use));
  } else if (!use.translated && groups.empty() && word.starts_with("cu")) {
    unknownNames_.push_back(token);
  }
}

void CheckContext::scanIncludes() {
  for (const Include& include : tokens.includes()) {
    if (!isLive(include.directive.first) || draft.isKept(include.nameBegin)) continue;
    const std::string_view name = originalName(include);
    Dictionary::HeaderEntry entry = platform.findHeader(name);
    if (entry.row == nullptr || entry.to == name) continue;
    const bool translated = name != include.name;
    if (translated || !draft.includes().hidesToolkit(name, include.quoted))
      headers_.push_back({&include, std::string(name), std::move(entry), translated});
  }
}

void CheckContext::visitWords(std::initializer_list<WordVisitor> visitors) {
  WordFilter words;
  for (const auto& [word, visit] : visitors) words.add(word);
  for (const size_t token : tokens.passing(words)) {
    for (const auto& [word, visit] : visitors) {
      if (tokens[token].is(word) && isLive(token)) visit(*this, token);
    }
  }
}

std::string_view CheckContext::originalName(const Include& include) const {
  const std::string_view rest = draft.original().substr(draft.originalOffset(include.nameBegin));
  return rest.substr(0, rest.find_first_of("\">\n"));
}

const std::vector<size_t>& CheckContext::mentions(std::string_view group) const {
  static const std::vector<size_t> kNone;
  const auto found = mentions_.find(group);
  return found == mentions_.end() ? kNone : found->second;
}

std::string_view CheckContext::originalWord(size_t token) const {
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

bool CheckContext::isEmulated(size_t token) const {
  const std::string& prefix = knowledge["emulation-prefix"].text();
  return !prefix.empty() && tokens[token].text.starts_with(prefix);
}

bool CheckContext::isInCondition(size_t token) const {
  return source.conditionals().testAt(token) != nullptr;
}

size_t CheckContext::previous(size_t token) const {
  if (tokens[token].inDirective) return tokens[token].startsLine ? tokens.size() : token - 1;
  while (token > 0) {
    --token;
    if (!tokens[token].inDirective && isLive(token)) return token;
  }
  return tokens.size();
}

const Declaration* CheckContext::declarationOf(size_t token) const {
  return source.declarations().lookUp(
      token, [&](const Declaration& declaration) { return isLive(declaration.name); });
}

void CheckContext::report(size_t token, std::string_view check, std::string_view subject,
                          std::string message, bool handled) {
  draft.report(tokens[token].begin, {.check = std::string(check),
                                     .message = std::move(message),
                                     .subject = std::string(subject),
                                     .handled = handled});
}

bool CheckContext::isRepairable() const {
  return knowledge["advice"].has("repair") && !platform.isHostSource(draft.file().path) &&
         source.isDeviceSource();
}

void CheckContext::reportRepairable(size_t token, std::string_view check, std::string_view subject,
                                    std::string_view message, std::optional<Fix> fix) {
  const std::string& advice = knowledge["advice"]["repair"].text();
  if (advice.empty()) return report(token, check, subject, std::string(message));
  // Where it has run, it has reported what it could not mend.
  if (knowledge.settings().repair &&
      std::ranges::count(draft.findings(), "repair-skipped", &Finding::check) == 0)
    return;
  draft.report(tokens[token].begin,
               {.check = std::string(check),
                .message = cat(message, "; ", advice, fix ? ", as does check --fix" : ""),
                .subject = std::string(subject),
                .fix = std::move(fix)});
}

}  // namespace hipify
