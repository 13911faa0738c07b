// Replaces `object.member(` where the file shows that the object has one of a library's types.

#include <algorithm>
#include <set>

#include "rewrite/pass.h"
#include "support/lazy.h"

namespace hipify {
namespace {

class MemberCallsPass : public Pass {
 public:
  explicit MemberCallsPass(const Node& settings)
      : types_(settings["types"].texts()),
        makers_(settings["makers"].texts()),
        onlyWith_(settings["only-with"].texts()),
        members_(settings["members"]) {
    settings.allowKeys({"types", "makers", "only-with", "members"});
    for (const auto& entry : members_.entries()) filter_.add(entry.first);
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    const Lazy<bool> isWanted(
        [&] { return onlyWith_.empty() || containsAny(draft.text(), onlyWith_); });
    const Lazy<std::set<std::string_view>> objects([&] { return objectsIn(draft.source()); });
    for (const size_t member : tokens.passing(filter_)) {
      const size_t dot = member - 1;
      if (!tokens[dot].is(".") || !tokens[dot + 2].is("(")) continue;
      const Node& replacement = members_[tokens[dot + 1].text];
      if (replacement.isNull() || !*isWanted || draft.isKept(tokens[dot].begin)) continue;
      size_t first = dot - 1;
      if (tokens[dot - 2].is("(") && tokens[dot - 1].is(")") && isMaker(tokens[dot - 3])) {
        first = startOfQualifiedName(tokens, dot - 3);
      } else if (!objects->contains(tokens[first].text) || isMemberName(tokens, first)) {
        continue;
      }
      draft.replace({tokens[first].begin, tokens[dot + 2].end()},
                    replaceAll(replacement.text(), "{object}", tokens.textOf({first, dot})),
                    "member-calls");
    }
  }

 private:
  bool isMaker(const Token& token) const { return std::ranges::count(makers_, token.text) != 0; }

  std::set<std::string_view> objectsIn(const Source& source) const {
    const Tokens& tokens = source.tokens;
    std::set<std::string_view> objects;
    for (const Declaration& declaration : source.declarations().all()) {
      if (std::ranges::count(types_, tokens[declaration.type].text) != 0)
        objects.insert(tokens[declaration.name].text);
    }
    for (const std::string& maker : makers_) {
      for (const size_t call : tokens.find(maker)) {
        const size_t start = startOfQualifiedName(tokens, call);
        if (tokens[start - 1].is("=")) objects.insert(tokens[start - 2].text);
      }
    }
    return objects;
  }

  std::vector<std::string> types_;
  std::vector<std::string> makers_;
  std::vector<std::string> onlyWith_;
  const Node& members_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeMemberCallsPass(const PassSetup& setup) {
  return std::make_unique<MemberCallsPass>(setup.settings);
}

}  // namespace hipify
