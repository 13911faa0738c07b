// The headers of CUDA's libraries bring in others that the target's do not. So a file that uses
// `thrust::sort` gets <thrust/sort.h>, unless it has that already.

#include <algorithm>
#include <map>
#include <set>

#include "rewrite/pass.h"
#include "support/text.h"

namespace hipify {
namespace {

class MissingIncludesPass : public Pass {
 public:
  explicit MissingIncludesPass(const Node& settings)
      : namespace_(settings["namespace"].text()), libraries_(settings.required("after").texts()) {
    settings.allowKeys({"namespace", "after", "headers", "only"});
    const std::vector<std::string> only = settings["only"].texts();
    for (const auto& [header, names] : settings.required("headers").entries()) {
      if (!only.empty() && std::ranges::count(only, header) == 0) continue;
      for (const std::string& name : names.texts()) {
        headerOf_[name] = header;
        filter_.add(name);
      }
    }
  }

  void run(Draft& draft) const override {
    if (!(namespace_.empty() ? containsAny(draft.text(), libraries_)
                             : contains(draft.text(), namespace_)))
      return;
    const Source& source = draft.source();
    const Tokens& tokens = source.tokens;
    std::set<std::string_view> seen;
    for (const size_t use : tokens.passing(filter_)) {
      const auto found = headerOf_.find(tokens[use].text);
      const size_t first = startOfQualifiedName(tokens, use);
      const bool isInNamespace =
          namespace_.empty() ? first == use : first + 2 == use && tokens[first].is(namespace_);
      if (found == headerOf_.end() || !isInNamespace || draft.isKept(tokens[use].begin)) continue;
      const std::string& header = found->second;
      const Include* neighbour = seen.contains(header) ? nullptr : includeBefore(draft, use);
      if (neighbour == nullptr) continue;
      seen.insert(header);
      const auto names = [&](const Header& other) { return contains(other.text(), header); };
      if (!contains(draft.text(), header) &&
          source.headersWhere(cat("names ", header), names).empty())
        draft.insert(tokens.offsetAfter(neighbour->directive), cat("#include <", header, ">\n"),
                     "missing-includes");
    }
  }

 private:
  /// One that the compiler reads whenever it reads the use: the library's last. For a name in the
  /// library's namespace, the file's first will do too; a later one may be within `extern "C"`.
  const Include* includeBefore(Draft& draft, size_t use) const {
    const Source& source = draft.source();
    const Include* best = nullptr;
    for (const Include& include : source.tokens.includes()) {
      const size_t at = include.directive.first;
      const Branch* branch = source.conditionals().branchAt(at);
      if (at > use || (branch != nullptr && !branch->tokens.contains(use)) ||
          source.scopes().at(at).kind != ScopeKind::File || draft.isKept(include.nameBegin))
        continue;
      const auto begins = [&](const std::string& library) {
        return include.name.starts_with(library);
      };
      if (std::ranges::any_of(libraries_, begins) || (best == nullptr && !namespace_.empty()))
        best = &include;
    }
    return best;
  }

  std::string namespace_;
  std::vector<std::string> libraries_;
  std::map<std::string, std::string, std::less<>> headerOf_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeMissingIncludesPass(const PassSetup& setup) {
  return std::make_unique<MissingIncludesPass>(setup.settings);
}

}  // namespace hipify
