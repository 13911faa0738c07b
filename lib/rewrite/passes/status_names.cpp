// Many projects copy NVIDIA's old helper_cuda.h, whose overloads give the names of `cudaError_t`
// and of `CUresult`. The target has one type for both, so the earlier overload must serve both.

#include <map>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"

namespace hipify {
namespace {

/// Whether the body does nothing but choose a string.
bool onlyChoosesText(const Tokens& tokens, const Scope& body) {
  if (!tokens[body.open + 1].is("switch") || !tokens[body.open + 4].is(")")) return false;
  for (size_t i = body.open + 5; i < body.close; ++i) {
    const Token token = tokens[i];
    if (!token.inDirective && token.kind != TokenKind::String && !tokens[i - 1].is("case") &&
        !token.isOneOf("case", "default", "return", "break", ":", ";", "{", "}"))
      return false;
  }
  return true;
}

class StatusNamesPass : public Pass {
 public:
  explicit StatusNamesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary), types_(setup.settings.required("types").texts()) {
    setup.settings.allowKeys({"types"});
  }

  void run(Draft& draft) const override {
    if (!containsAny(draft.text(), types_) || !contains(draft.text(), "switch")) return;
    const Source& source = draft.source();
    const Tokens& tokens = source.tokens;
    std::map<std::pair<const Scope*, std::string_view>, size_t> firstTypes;
    for (const Scope& body : source.scopes().all()) {
      // `name(Type parameter) {`
      const size_t name = body.open - 5, type = body.open - 3;
      if (body.kind != ScopeKind::Function || !tokens[name + 1].is("(") ||
          tokens[name - 1].is("::") || !onlyChoosesText(tokens, body))
        continue;
      const size_t first =
          firstTypes.try_emplace({body.parent, tokens[name].text}, type).first->second;
      if (merge(tokens[first].text, tokens[type].text) && isSureToClash(source, first, type))
        leaveOut(draft, body, name);
    }
  }

 private:
  bool merge(std::string_view one, std::string_view other) const {
    const std::string_view counterpart = dictionary_.findName(one).to;
    return llvm::is_contained(types_, one) != llvm::is_contained(types_, other) &&
           !counterpart.empty() && counterpart == dictionary_.findName(other).to;
  }

  static bool isSureToClash(const Source& source, size_t first, size_t second) {
    const Liveness liveness = source.livenessInBothPasses(Configuration::Kind::Ported);
    return liveness.at(first) == Truth::True && !liveness.isDead(second) &&
           source.dialects().at(second) == Dialect::Shared;
  }

  static void leaveOut(Draft& draft, const Scope& body, size_t name) {
    const Tokens& tokens = draft.tokens();
    const Conditionals& conditionals = draft.source().conditionals();
    const Token head = tokens[body.head], close = tokens[body.close];
    const bool endsLine = body.close + 1 == tokens.size() || tokens[body.close + 1].startsLine;
    if (!head.startsLine || !endsLine || draft.isKept(head.begin) ||
        conditionals.branchAt(body.head) != conditionals.branchAt(body.close))
      return;
    draft.report(tokens[name].begin,
                 {.level = Level::Note,
                  .check = "merged-overloads",
                  .message = cat("this overload of '", tokens[name].text,
                                 "' is left out: the two types become one, so the earlier "
                                 "overload gives the names of both"),
                  .subject = std::string(tokens[name].text),
                  .handled = true});
    draft.insert(head.begin, "#if 0  // The earlier overload takes the same type now.\n", kRule);
    draft.insert(close.end(), "\n#endif", kRule);
  }

  static constexpr std::string_view kRule = "status-names";
  const Dictionary& dictionary_;
  std::vector<std::string> types_;
};

}  // namespace

std::unique_ptr<Pass> makeStatusNamesPass(const PassSetup& setup) {
  return std::make_unique<StatusNamesPass>(setup);
}

}  // namespace hipify
