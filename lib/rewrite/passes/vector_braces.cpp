// `float4 v{1}` leaves y, z and w at zero in CUDA. The target's constructor copies the value to
// them, and takes no other short list, so the zeros are written out. --repair does the same where
// only types can tell.

#include <algorithm>

#include "rewrite/pass.h"
#include "support/text.h"

namespace hipify {
namespace {

class VectorBracesPass : public Pass {
 public:
  explicit VectorBracesPass(const Node& settings) : elements_(settings.required("of").texts()) {
    settings.allowKeys({"of"});
  }

  void run(Draft& draft) const override {
    // Elsewhere, `float4` may well be another library's.
    if (!containsAny(draft.text(), (*draft.project().platform)->deviceMarks())) return;
    const Tokens& tokens = draft.tokens();
    for (const size_t brace : tokens.find("{")) {
      if (tokens[brace + 1].kind != TokenKind::Number && !tokens[brace + 1].is("-")) continue;
      const size_t length = lengthBefore(draft, brace);
      const size_t end = tokens[brace].partner;
      if (length == 0 || !tokens[brace].hasPartner()) continue;
      const size_t last = tokens[end - 1].is(",") ? end - 2 : end - 1;
      std::string zeros;
      for (size_t count = numbersIn(tokens, {brace + 1, last + 1}); count > 0 && count < length;
           ++count)
        zeros += ", 0";
      if (!zeros.empty()) draft.insert(tokens[last].end(), std::move(zeros), "vector-braces");
    }
  }

 private:
  /// Of the vector in `float4{`, `float4 v{` or `float4 v = {`; 0 for anything else.
  size_t lengthBefore(Draft& draft, size_t brace) const {
    const Tokens& tokens = draft.tokens();
    const size_t name = tokens[brace - 1].is("=") ? brace - 2 : brace - 1;
    if (!tokens[name].isIdentifier()) return 0;
    for (const size_t at : {name - 1, brace - 1}) {
      const std::string_view type = tokens[at].text;
      if (type.empty() || type.back() < '2' || type.back() > '4' || tokens[at - 1].is("::") ||
          tokens[at - 1].isOneOf("struct", "class", "enum"))
        continue;
      if (std::ranges::find(elements_, type.substr(0, type.size() - 1)) != elements_.end() &&
          !draft.isKept(tokens[at].begin) && !draft.source().projectDeclares(type))
        return type.back() - '0';
    }
    return 0;
  }

  /// How many there are, if the list holds nothing else. A name could be a vector, or a macro.
  static size_t numbersIn(const Tokens& tokens, TokenRange list) {
    size_t count = 0;
    for (size_t at = list.first; at < list.last; at += 2, ++count) {
      if (tokens[at].is("-")) ++at;
      if (tokens[at].kind != TokenKind::Number || !tokens[at + 1].isOneOf(",", "}")) return 0;
    }
    return count;
  }

  std::vector<std::string> elements_;
};

}  // namespace

std::unique_ptr<Pass> makeVectorBracesPass(const PassSetup& setup) {
  return std::make_unique<VectorBracesPass>(setup.settings);
}

}  // namespace hipify
