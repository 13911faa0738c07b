// Reports the first include of a library that only another profile translates.

#include "rewrite/pass.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

class OtherProfilePass : public Pass {
 public:
  explicit OtherProfilePass(const PassSetup& setup)
      : dictionary_(setup.dictionary),
        headers_([pattern = setup.settings.required("headers")] { return compileRegex(pattern); }),
        advice_(setup.settings.required("advice").text()) {
    setup.settings.allowKeys({"headers", "advice"});
  }

  void prepare() const override { *headers_; }

  void run(Draft& draft) const override {
    for (const Include& include : draft.tokens().includes()) {
      if (!fullMatch(include.name, **headers_) || draft.isKept(include.nameBegin) ||
          dictionary_.findHeader(include.name).row != nullptr ||
          draft.includes().resolve(include.name, include.quoted))
        continue;
      return draft.report(include.nameBegin, {.check = "unsupported-header",
                                              .message = cat('\'', include.name, "' ", advice_),
                                              .subject = std::string(include.name)});
    }
  }

 private:
  const Dictionary& dictionary_;
  Lazy<std::unique_ptr<const RE2>> headers_;
  std::string advice_;
};

}  // namespace

std::unique_ptr<Pass> makeOtherProfilePass(const PassSetup& setup) {
  return std::make_unique<OtherProfilePass>(setup);
}

}  // namespace hipify
