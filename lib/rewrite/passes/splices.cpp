// Joins a name or a header of the tables that a backslash and a line end have split, so that the
// other passes see it. The splices move behind it, and each line keeps its number.

#include <llvm/ADT/StringExtras.h>

#include "rewrite/pass.h"

namespace hipify {
namespace {

class SplicesPass : public Pass {
 public:
  explicit SplicesPass(const PassSetup& setup) : dictionary_(setup.dictionary) {
    setup.settings.allowKeys({});
  }

  void run(Draft& draft) const override {
    const std::string_view text = draft.text();
    for (size_t at = 1; (at = text.find('\\', at)) != npos; ++at) {
      if (spliceLength(text.substr(at)) == 0 || llvm::isSpace(text[at - 1])) continue;
      const Tokens& tokens = draft.tokens();
      const size_t index = tokens.indexAt(at);
      const Directive* directive = tokens.directiveOf(index);
      const bool isInclude =
          directive != nullptr && directive->name == "include" && index >= directive->operand();
      const TokenRange range = isInclude ? TokenRange{directive->operand(), directive->last}
                                         : TokenRange{index, index + 1};
      const ByteRange bytes{tokens[range.first].begin, tokens[range.last - 1].end()};
      if (at < bytes.begin || at >= bytes.end) continue;
      if (isInclude || tokens[index].isIdentifier()) join(draft, bytes, isInclude);
      at = bytes.end - 1;
    }
  }

 private:
  void join(Draft& draft, ByteRange range, bool isInclude) const {
    const std::string_view split = draft.text().substr(range.begin, range.end - range.begin);
    std::string joined = withoutSplices(split);
    // The compatibility headers and the tests of macros know reserved names that no table has.
    const bool matters = isInclude || dictionary_.findName(joined) ||
                         dictionary_.beginsQualifiedName(joined) || joined.starts_with("__") ||
                         draft.tokens()[draft.tokens().indexAt(range.begin) - 1].is("::");
    if (!matters || draft.isKept(range.begin)) return;
    for (size_t at = 0; (at = split.find('\\', at)) != npos; ++at)
      joined += split.substr(at, spliceLength(split.substr(at)));
    draft.replace(range, std::move(joined), "splices");
  }

  const Dictionary& dictionary_;
};

}  // namespace

std::unique_ptr<Pass> makeSplicesPass(const PassSetup& setup) {
  return std::make_unique<SplicesPass>(setup);
}

}  // namespace hipify
