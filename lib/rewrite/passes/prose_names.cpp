// Renames by table within comments, or within strings that hold code compiled at run time.

#include "rewrite/pass.h"

namespace hipify {
namespace {

class ProseNamesPass : public Pass {
 public:
  explicit ProseNamesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary),
        inStrings_(setup.settings["in"].choice({"comments", "strings"}) == 1) {
    setup.settings.allowKeys({"in"});
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    if (!inStrings_) {
      for (const ByteRange& comment : tokens.comments()) rename(draft, comment, false);
      return;
    }
    for (size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (token.kind != TokenKind::String || tokens[index - 1].is("include") ||
          tokens[index - 2].is("__has_include"))
        continue;
      const size_t quote = token.text.find('"');
      rename(draft, {token.begin + quote, token.end()},
             !token.text.substr(0, quote).ends_with('R'));
    }
  }

 private:
  static bool isPathByte(char c) { return isWordByte(c) || c == '/' || c == '.'; }

  void rename(Draft& draft, ByteRange range, bool hasEscapes) const {
    const std::string_view text = draft.text().substr(0, range.end);
    for (size_t at = range.begin; at < text.size();) {
      if (!isWordByte(text[at])) {
        at += hasEscapes && text[at] == '\\' ? 2 : 1;
      } else {
        at = renameAt(draft, text, at,
                      at == range.begin || !isPathByte(text[at - 1]) || !isWordByte(text[at - 2]));
      }
    }
  }

  /// Returns where the word or header that starts at `begin` ends.
  size_t renameAt(Draft& draft, std::string_view text, size_t begin, bool mayBeHeader) const {
    size_t end = begin;
    while (mayBeHeader && end < text.size() && isPathByte(text[end])) ++end;
    while (end > begin && text[end - 1] == '.') --end;
    const std::string_view path = text.substr(begin, end - begin);
    std::string to = path.find('.') == npos ? "" : dictionary_.findHeader(path).to;
    if (to.empty()) {
      for (end = begin; end < text.size() && isWordByte(text[end]);) ++end;
      const Dictionary::Entry entry = dictionary_.findName(text.substr(begin, end - begin));
      const bool isPlainWord = entry && entry.row->facts->kind == RowKind::Namespace &&
                               !text.substr(end).starts_with("::");
      if (!isPlainWord) to = entry.to;
    }
    if (!to.empty() && !draft.isKept(begin)) draft.replace({begin, end}, std::move(to), "names");
    return end;
  }

  const Dictionary& dictionary_;
  bool inStrings_;
};

}  // namespace

std::unique_ptr<Pass> makeProseNamesPass(const PassSetup& setup) {
  return std::make_unique<ProseNamesPass>(setup);
}

}  // namespace hipify
