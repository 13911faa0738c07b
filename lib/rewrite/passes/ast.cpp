// The edits that need types and scopes: static casts in launches, and the fixes of `--ast`.
// It comes before any pass that edits, because the files are parsed together as they were written.

#include <map>

#include "ast/conclusions.h"
#include "rewrite/ast_corpus.h"
#include "rewrite/pass.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {
namespace {

using namespace ast;

uint64_t digestOf(const Changes& changes) {
  std::string all;
  for (const auto& [edit, rule, subject] : changes.edits) {
    all += cat(edit.span.begin, '-', edit.span.end, edit.text, '\0');
  }
  for (const Span& span : changes.kept) all += cat(span.begin, '\0');
  for (const auto& [offset, finding] : changes.findings) all += cat(offset, finding.message, '\0');
  return hashOf(all);
}

class AstPass : public Pass {
 public:
  explicit AstPass(const PassSetup& setup)
      : settings_(setup.settings), dictionary_(setup.dictionary) {}

  void survey(Project& project) override {
    if (!settings_.casts && !settings_.fixes) return;
    const Corpus corpus = readCorpus(project);
    conclusions_ =
        study(corpus, project,
              project.stateFolder.empty() ? "" : joinPath(project.stateFolder, "cache/ast"));
    std::map<std::string, uint64_t> digests;
    for (const Document& document : corpus.documents) {
      textHashes_[document.path] = hashOf(document.text);
      if (const Changes* changes = conclusions_.find(document.path))
        digests[document.path] = digestOf(*changes);
    }
    FileList& files = project.files;
    for (size_t file = 0; file < files.size(); ++file) {
      if (const auto own = digests.extract(realPath(files.sourceOf(file))))
        files.addSalt(file, own.mapped());
    }
    // What is left joins the run later, through an include, and takes its includer's salt.
    for (const auto& [path, digest] : digests) {
      for (size_t file = 0; file < files.size(); ++file) files.addSalt(file, digest);
    }
    searchable_ = corpus.searchable;
  }

  void run(Draft& draft) const override {
    if ((!settings_.casts && !settings_.fixes) || !mayBeCode(draft.file().path)) return;
    const std::string path = realPath(draft.file().source);
    const auto surveyed = textHashes_.find(path);
    if (surveyed != textHashes_.end() && surveyed->second == hashOf(draft.text())) {
      return apply(conclusions_.find(path), draft);
    }
    // A lone buffer, or a text that an earlier pass has changed, is studied by itself.
    const Corpus corpus(draft.project().root, {{path, std::string(draft.text())}}, searchable_);
    apply(study(corpus, draft.project(), "").find(path), draft);
  }

 private:
  [[nodiscard]] Conclusions study(const Corpus& corpus, const Project& project,
                                  const std::string& memoryFolder) const {
    const Environment environment{project.includes, *project.platform, project.threads,
                                  project.shouldStop};
    const Selection selection = selectUnits(corpus, settings_, dictionary_, environment);
    const std::vector<Outcome> outcomes =
        parseUnits(corpus, settings_, selection, memoryFolder, environment);
    Conclusions conclusions;
    for (const Outcome& outcome : outcomes) {
      if (outcome.failure.empty()) continue;
      conclusions.report({corpus.documents[outcome.unit].path}, Level::Warning, "ast-parse",
                         "no casts or AST fixes from this file: " + outcome.failure);
    }
    const Evidence evidence{corpus, settings_, outcomes};
    if (settings_.casts) concludeCasts(evidence, conclusions);
    concludeOwnNames(evidence, conclusions);
    concludeFixes(evidence, conclusions);
    return conclusions;
  }

  // The edits are committed here, because they refer to the names of their rules.
  static void apply(const Changes* found, Draft& draft) {
    if (!found) return;
    const Changes& changes = *found;
    const auto rangeOf = [](const Span& span) {
      return ByteRange{static_cast<size_t>(span.begin), static_cast<size_t>(span.end)};
    };
    for (const auto& [offset, finding] : changes.findings) draft.report(offset, finding);
    for (const Span& span : changes.kept) draft.keep(rangeOf(span));
    for (const auto& [edit, rule, subject] : changes.edits) {
      if (!draft.isKept(subject)) draft.replace(rangeOf(edit.span), edit.text, rule);
    }
    draft.commit();
  }

  ast::Settings settings_;
  const Dictionary& dictionary_;
  Conclusions conclusions_;
  std::map<std::string, uint64_t> textHashes_;
  Strings searchable_;
};

}  // namespace

std::unique_ptr<Pass> makeAstPass(const PassSetup& setup) {
  return std::make_unique<AstPass>(setup);
}

}  // namespace hipify
