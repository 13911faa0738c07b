// The headers of CUDA's Thrust bring in others that the target's do not.
// So a file that uses `thrust::sort` gets <thrust/sort.h>, unless it has that already.

#include <map>
#include <set>

#include "rewrite/pass.h"
#include "support/text.h"

namespace hipify {
namespace {

class MissingIncludesPass : public Pass {
 public:
  explicit MissingIncludesPass(const Node& settings)
      : namespace_(settings.required("namespace").text()) {
    settings.allowKeys({"namespace", "headers", "only"});
    for (const std::string& header : settings.required("only").texts()) {
      for (const std::string& name : settings.required("headers").required(header).texts())
        headerOf_[name] = header;
    }
  }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), namespace_)) return;
    const Source& source = draft.source();
    const Tokens& tokens = source.tokens;
    std::set<std::string_view> added;
    for (const size_t use : tokens.find(namespace_)) {
      const auto found = headerOf_.find(tokens[use + 2].text);
      if (found == headerOf_.end() || !tokens[use + 1].is("::") || isMemberName(tokens, use) ||
          draft.isKept(tokens[use].begin) || added.contains(found->second))
        continue;
      const std::string& header = found->second;
      const auto names = [&](const Header& other) { return contains(other.text(), header); };
      if (contains(draft.text(), header) ||
          !source.headersWhere(cat("names ", header), names).empty()) {
        added.insert(header);
      } else if (const Include* neighbour = includeBefore(draft, use)) {
        draft.insert(tokens.offsetAfter(neighbour->directive), cat("#include <", header, ">\n"),
                     "missing-includes");
        added.insert(header);
      }
    }
  }

 private:
  /// The last one that the compiler reads whenever it reads the use, and the library's if any is.
  const Include* includeBefore(Draft& draft, size_t use) const {
    const Source& source = draft.source();
    const auto isOfLibrary = [&](const Include& include) {
      return include.name.starts_with(namespace_);
    };
    const Include* best = nullptr;
    for (const Include& include : source.tokens.includes()) {
      const size_t at = include.directive.first;
      const Branch* branch = source.conditionals().branchAt(at);
      if (at > use || (branch != nullptr && !branch->tokens.contains(use)) ||
          source.scopes().at(at).kind != ScopeKind::File || draft.isKept(include.nameBegin))
        continue;
      // Any but the first of the others may stand within `extern "C"`.
      if (best == nullptr || isOfLibrary(include)) best = &include;
    }
    return best;
  }

  std::string namespace_;
  std::map<std::string, std::string, std::less<>> headerOf_;
};

}  // namespace

std::unique_ptr<Pass> makeMissingIncludesPass(const PassSetup& setup) {
  return std::make_unique<MissingIncludesPass>(setup.settings);
}

}  // namespace hipify
