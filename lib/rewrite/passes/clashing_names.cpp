// Renames what a project declares under a name that the target's headers have and CUDA's do not.
// The project's own would clash with the target's, or worse, lose to it.

#include <set>

#include "rewrite/pass.h"

namespace hipify {
namespace {

class ClashingNamesPass : public Pass {
 public:
  explicit ClashingNamesPass(const Node& settings) : suffix_(settings.required("suffix").text()) {
    settings.allowKeys({"names", "suffix"});
    for (const std::string& name : settings["names"].texts()) {
      names_.insert(name);
      filter_.add(name);
    }
  }

  void run(Draft& draft) const override {
    const Source& source = draft.source();
    std::set<std::string_view> reported;
    for (const size_t index : source.tokens.passing(filter_)) {
      const Token token = source.tokens[index];
      if (!names_.contains(token.text) || draft.isKept(token.begin) ||
          source.tokens[index - 1].isOneOf(".", "->") || source.projectDefinesForTarget(token.text))
        continue;
      if (source.projectDeclares(token.text, "clashes", clashes)) {
        if (!isMember(source, index))
          draft.replace(token, cat(token.text, suffix_), "clashing-names");
      } else if (source.dialects().at(index) == Dialect::Shared &&
                 !source.projectDeclares(token.text) && reported.insert(token.text).second) {
        draft.report(token.begin,
                     {.check = "own-name",
                      .message = cat('\'', token.text, "' is not CUDA's, so here it means ",
                                     source.platform().title(),
                                     "'s; if the project declares it, give that header's folder "
                                     "with -I"),
                      .subject = std::string(token.text)});
      }
    }
  }

 private:
  /// Where only the build for CUDA declares it, the project means the target's own elsewhere.
  static bool clashes(const Source& source, const Declaration& declaration) {
    return declaration.isGlobal() && declaration.kind != DeclarationKind::Macro &&
           source.dialects().of(source.conditionals().branchAt(declaration.name)) ==
               Dialect::Shared;
  }

  static bool isMember(const Source& source, size_t use) {
    const Declaration* declaration = source.declarations().lookUp(use);
    return declaration != nullptr && declaration->scope == ScopeKind::Class;
  }

  std::string suffix_;
  std::set<std::string, std::less<>> names_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeClashingNamesPass(const PassSetup& setup) {
  return std::make_unique<ClashingNamesPass>(setup.settings);
}

}  // namespace hipify
