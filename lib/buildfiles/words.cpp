#include "buildfiles/words.h"

#include <algorithm>

#include "support/text.h"

namespace hipify::buildfiles {
namespace {

/// The length of the separator at either end of a text. A continued line is one.
size_t leadingSeparator(std::string_view text, std::string_view separators) {
  if (text.starts_with("\\\n")) return 2;
  return !text.empty() && separators.find(text.front()) != npos ? 1 : 0;
}

size_t trailingSeparator(std::string_view text, std::string_view separators) {
  if (text.ends_with("\\\n")) return 2;
  if (text.empty() || separators.find(text.back()) == npos) return 0;
  if (text.back() != '\n') return 1;
  // A comment needs its line end.
  text.remove_suffix(1);
  return text.find('#', text.rfind('\n') + 1) == npos ? 1 : 0;
}

bool isNameByte(char c) { return isWordByte(c) || c == '-' || c == '.'; }

size_t shellWordEnd(std::string_view text, size_t at, std::string_view operators) {
  char quote = 0;
  while (at < text.size()) {
    const char c = text[at];
    const bool ends =
        leadingSeparator(text.substr(at), " \t\r\n") != 0 || operators.find(c) != npos;
    if (quote == 0 && ends) break;
    if (c == '\\' || text.substr(at).starts_with("$$")) {
      at += 2;
    } else {
      if (c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      }
      at = std::max(at + 1, expansionEnd(text, at));
    }
  }
  return std::min(at, text.size());
}

/// The backslash before one of `escapable` goes too, where a shell takes it for an escape.
std::string unquoted(std::string_view word, std::string_view escapable) {
  std::string plain;
  char quote = 0;
  for (size_t at = 0, next = 0; at < word.size(); at = next) {
    const char c = word[at];
    const bool escapes = c == '\\' && quote != '\'' && at + 1 < word.size();
    next = std::max(at + (escapes ? 2 : 1), expansionEnd(word, at));
    if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (escapes && escapable.find(word[at + 1]) != npos &&
               (quote == 0 || word[at + 1] == '"' || word[at + 1] == '\\')) {
      plain += word[at + 1];
    } else {
      plain += word.substr(at, next - at);
    }
  }
  return plain;
}

}  // namespace

std::string WordList::joined() const {
  std::string text;
  for (const Word& word : words) (text += word.gap) += word.text;
  return text + tail;
}

std::string withoutDropped(std::string_view text, std::string_view separators) {
  std::string kept;
  for (size_t mark = 0; (mark = text.find(Word::kDropped)) != npos;) {
    kept += text.substr(0, mark);
    text.remove_prefix(mark + 1);
    // The first item of a list gives up the separator after it, and keeps the blank before it.
    if (text.starts_with(';') && contains(separators, ";") && !kept.ends_with(';')) {
      text.remove_prefix(1);
      continue;
    }
    const size_t before = kept.size();
    while (const size_t size = trailingSeparator(kept, separators)) kept.resize(kept.size() - size);
    if (kept.size() < before) continue;
    while (const size_t size = leadingSeparator(text, separators)) text.remove_prefix(size);
  }
  return kept += text;
}

Texts textsOf(std::span<const Word> words) {
  Texts texts;
  for (const Word& word : words) {
    if (!word.isSyntax && !word.isDropped()) texts.push_back(word.text);
  }
  return texts;
}

size_t expansionEnd(std::string_view text, size_t at) {
  if (!text.substr(at).starts_with("$(") && !text.substr(at).starts_with("${")) return at;
  const char opener = text[at + 1], closer = opener == '(' ? ')' : '}';
  size_t depth = 0;
  for (size_t end = at + 1; end < text.size(); ++end) {
    if (text[end] == opener) ++depth;
    if (text[end] == closer && --depth == 0) return end + 1;
  }
  return at;
}

Texts referencesIn(std::string_view text) {
  Texts names;
  for (size_t at = 0; (at = text.find('$', at)) != npos;) {
    ++at;
    if (at == text.size() || (text[at] != '(' && text[at] != '{')) continue;
    std::string_view rest = text.substr(at + 1);
    if (rest.starts_with("call ")) rest.remove_prefix(rest.find(' ') + 1);
    const size_t size = std::ranges::find_if_not(rest, isNameByte) - rest.begin();
    if (size > 0 && size < rest.size() && contains(")}:,", rest.substr(size, 1)))
      names.emplace_back(rest.substr(0, size));
  }
  return names;
}

std::string_view soleReference(std::string_view text) {
  if (text.empty() || expansionEnd(text, 0) != text.size()) return {};
  const std::string_view name = text.substr(2, text.size() - 3);
  return std::ranges::all_of(name, isNameByte) ? name : std::string_view();
}

WordList splitShellWords(std::string_view text, size_t at, std::string_view operators) {
  WordList list;
  for (size_t done = 0;;) {
    size_t begin = done;
    while (const size_t size = leadingSeparator(text.substr(begin), " \t\r\n")) begin += size;
    std::string gap(text.substr(done, begin - done));
    if (begin == text.size()) {
      list.tail = std::move(gap);
      return list;
    }
    const bool isOperator = operators.find(text[begin]) != npos;
    done = isOperator ? std::min(text.find_first_not_of(text[begin], begin), text.size())
                      : shellWordEnd(text, begin, operators);
    list.words.push_back(
        {std::move(gap), std::string(text.substr(begin, done - begin)), at + begin, isOperator});
  }
}

std::string withoutQuotes(std::string_view word) { return unquoted(word, ""); }

std::string valueForShell(std::string_view word) { return unquoted(word, "\"\\' ;&|<>()"); }

std::string quotedForShell(const std::string& value) {
  // This one is for the loader.
  if (contains(value, "$$ORIGIN") || contains(value, "$${ORIGIN}")) return cat('\'', value, '\'');
  std::string text;
  bool needsQuotes = false;
  for (size_t at = 0, next = 0; at < value.size(); at = next) {
    next = std::max(at + 1, expansionEnd(value, at));
    const char c = value[at];
    const bool isEscaped = c == '"' || (c == '\\' && value[next] != '$' && value[next] != '#');
    needsQuotes |= isEscaped || contains(" \t';&|<>()", {&c, 1});
    text += cat(isEscaped ? "\\" : "", value.substr(at, next - at));
  }
  return needsQuotes ? cat('"', text, '"') : text;
}

}  // namespace hipify::buildfiles
