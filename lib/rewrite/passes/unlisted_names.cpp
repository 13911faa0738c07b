// Reports CUDA names and headers of which the target's tables say nothing. That a name is CUDA's
// is known from another target's tables.

#include "mapping/table_files.h"
#include "rewrite/pass.h"
#include "support/lazy.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

class UnlistedNamesPass : public Pass {
 public:
  explicit UnlistedNamesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary),
        others_([&folders = setup.settings["known-to"]] {
          return std::make_unique<Dictionary>(builtInTables(folders), std::vector<Table>(),
                                              Dictionary::Choice());
        }),
        names_(compileRegex(setup.settings.required("names"))),
        headers_(compileRegex(setup.settings.required("headers"))),
        advice_(setup.settings["advice"].text()) {
    setup.settings.allowKeys({"known-to", "names", "headers", "advice"});
  }

  void prepare() const override { *others_; }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    for (const Include& include : tokens.includes()) {
      if (fullMatch(include.name, *headers_) &&
          dictionary_.findHeader(include.name).row == nullptr &&
          !draft.includes().resolve(include.name, include.quoted) &&
          !draft.source().isProbed(include))
        report(draft, include.nameBegin, include.name, "unsupported-header");
    }
    const Dictionary& others = **others_;
    for (size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (!token.isIdentifier() || !others.findName(token.text) || dictionary_.findName(token.text))
        continue;
      const Directive* directive = tokens.directiveOf(index);
      if ((directive == nullptr || directive->name == "define") && !isMemberName(tokens, index) &&
          fullMatch(token.text, *names_) && !draft.isDeclared(token.text))
        report(draft, token.begin, token.text, "unsupported-name");
    }
  }

 private:
  void report(Draft& draft, size_t offset, std::string_view name, const char* check) const {
    draft.report(offset, {.check = check,
                          .message = cat('\'', name, "' has no known counterpart; ", advice_),
                          .subject = std::string(name)});
  }

  const Dictionary& dictionary_;
  Lazy<std::unique_ptr<Dictionary>> others_;
  std::unique_ptr<const RE2> names_;
  std::unique_ptr<const RE2> headers_;
  std::string advice_;
};

}  // namespace

std::unique_ptr<Pass> makeUnlistedNamesPass(const PassSetup& setup) {
  return std::make_unique<UnlistedNamesPass>(setup);
}

}  // namespace hipify
