// Applies path rules to the names in includes, found by their exact spelling and without
// looking for the files.

#include "profile/path_rules.h"
#include "rewrite/pass.h"

namespace hipify {
namespace {

class IncludePathsPass : public Pass {
 public:
  explicit IncludePathsPass(const Node& settings)
      : openings_(settings["openings"].texts()),
        names_(settings["names"]),
        rules_(settings["paths"]) {
    settings.allowKeys({"openings", "names", "paths"});
    for (const std::string& opening : openings_) {
      if (!opening.ends_with('"') && !opening.ends_with('<')) {
        settings["openings"].fail(cat("'", opening, "' must end with \" or <"));
      }
    }
  }

  void run(Draft& draft) const override {
    for (const std::string& opening : openings_) {
      const std::string_view text = draft.text();
      const char closer = opening.back() == '<' ? '>' : '"';
      for (size_t at = 0; (at = findText(text, opening, at)) != npos;) {
        const size_t begin = at + opening.size();
        at = text.find(closer, begin);
        if (at == npos) break;
        const std::string_view name = text.substr(begin, at - begin);
        if (names_.matches(name)) draft.replace({begin, at}, rules_.apply(name), "include-paths");
      }
      draft.commit();
    }
  }

 private:
  std::vector<std::string> openings_;
  PathCondition names_;
  PathRules rules_;
};

}  // namespace

std::unique_ptr<Pass> makeIncludePathsPass(const PassSetup& setup) {
  return std::make_unique<IncludePathsPass>(setup.settings);
}

}  // namespace hipify
