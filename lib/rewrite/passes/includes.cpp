// Includes, as whole paths. A project's own file wins over a toolkit header of the same name: it
// is written too, and its include follows its new name.

#include <algorithm>
#include <map>

#include "rewrite/pass.h"
#include "rewrite/unsupported.h"
#include "support/paths.h"

namespace hipify {
namespace {

using Route = IncludeResolver::Route;

constexpr std::string_view kRule = "includes";

class IncludesPass : public Pass {
 public:
  explicit IncludesPass(const PassSetup& setup)
      : dictionary_(setup.dictionary),
        preambles_(setup.settings["preambles"]),
        onlyFollows_(setup.settings["only-follow"].flag()) {
    setup.settings.allowKeys({"preambles", "only-follow"});
    for (const auto& entry : preambles_.entries()) entry.second.text();
  }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), "include")) return;
    const Tokens& tokens = draft.tokens();
    for (const Include& include : tokens.includes()) {
      // Windows sources may spell paths with backslashes.
      const std::string name = replaceAll(include.name, "\\", "/");
      const Dictionary::HeaderEntry toolkit = dictionary_.findHeader(name);
      const auto own = draft.includes().resolve(name, include.quoted);
      const bool edits = !onlyFollows_ && !draft.isKept(include.nameBegin);
      if (own && (toolkit.row == nullptr || draft.includes().hidesToolkit(name, include.quoted))) {
        followOwn(draft, include, own, edits);
      } else if (toolkit.row != nullptr && edits) {
        replaceToolkitHeader(draft, include, toolkit);
      }
    }
    if (!onlyFollows_) translateProbes(draft);
  }

 private:
  static void followOwn(Draft& draft, const Include& include, const IncludeResolver::Found& own,
                        bool edits) {
    const Project& project = draft.project();
    const std::string output = project.outputOf(own.source);
    const bool isCertain = own.route == Route::Beside || own.route == Route::SearchFolder;
    // Without an extension, a mere guess is more likely a standard header, such as <version>.
    if (output.empty() || (!isCertain && extensionOf(include.name).empty())) return;
    if ((isCertain || project.followsGuesses) && !project.files.hasOnItsOwn(own.source, output))
      draft.requireSource(own.source);
    if (!edits) return;

    const std::string_view oldName = fileNameOf(own.source);
    std::string name(include.name);
    if (name.ends_with(oldName))
      name.replace(name.size() - oldName.size(), oldName.size(), fileNameOf(output));
    const std::string_view outputFolder = folderOf(draft.file().output);
    const bool stillLeadsThere =
        own.route == Route::Beside
            ? normalPath(joinPath(outputFolder, replaceAll(name, "\\", "/"))) == output
            : isWithin(own.source, project.root);
    const size_t end = include.nameBegin + include.name.size();
    if (stillLeadsThere) {
      draft.replace({include.nameBegin, end}, name, kRule);
    } else {
      draft.replace({include.nameBegin - 1, end + 1},
                    cat('"', relativePath(output, outputFolder), '"'), kRule);
    }
  }

  void replaceToolkitHeader(Draft& draft, const Include& include,
                            const Dictionary::HeaderEntry& header) const {
    if (header.to.empty()) {
      if (!draft.isSupplied(include.name))
        draft.report(include.nameBegin, unsupported(include.name, *header.row, dictionary_));
      return;
    }
    if (header.to == include.name) return;
    std::string preamble = preambles_[header.to].text();
    const std::string_view needs = header.row->facts->needs;
    if (!needs.empty()) preamble.insert(0, cat("#include <", needs, ">\n"));
    draft.insert(draft.tokens()[include.directive.first].begin, std::move(preamble), kRule);
    draft.replace({include.nameBegin, include.nameBegin + include.name.size()}, header.to, kRule);
  }

  /// `__has_include(<cuda.h>)` must agree with the include that it guards.
  void translateProbes(Draft& draft) const {
    const Tokens& tokens = draft.tokens();
    for (const size_t index : tokens.find("__has_include")) {
      const std::optional<TokenRange> probe = probeAt(tokens, index);
      if (!probe || draft.isKept(tokens[index].begin)) continue;
      const std::string_view written = tokens.textOf(*probe);
      const std::string_view name = probedHeader(written);
      const std::string to = dictionary_.findHeader(name).to;
      const size_t begin = tokens[probe->first].begin + 1;
      if (!to.empty() && !draft.includes().hidesToolkit(name, written[0] == '"'))
        draft.replace({begin, begin + name.size()}, to, kRule);
    }
  }

  const Dictionary& dictionary_;
  const Node& preambles_;
  bool onlyFollows_;
};

}  // namespace

std::unique_ptr<Pass> makeIncludesPass(const PassSetup& setup) {
  return std::make_unique<IncludesPass>(setup);
}

}  // namespace hipify
