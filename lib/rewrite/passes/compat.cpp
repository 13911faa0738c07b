// Supplies what the target lacks, through the headers of mappings/support/.

#include <algorithm>
#include <map>
#include <set>

#include "rewrite/compat/support_headers.h"
#include "rewrite/compat/warp_size.h"
#include "rewrite/header_cache.h"
#include "rewrite/pass.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/search/keyword_matcher.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

struct SupportHeader {
  std::string file;
  std::string needs;
  std::string note;                   // Said once of each name that is renamed.
  std::vector<std::string> onlyWith;  // `overloads` count only in a text with one of these.
  bool inNamespace;
};

struct Supply {
  enum class Kind { Name, Call, Overload, Rename, Include };
  Kind kind;
  size_t header;
  std::string to;
};

enum class Audience : char { Cuda, Target, Support };

/// What decides the treatment of warp functions. It must be the same in a header and its users.
struct WarpFacts {
  std::set<std::string, std::less<>> used;
  std::set<std::string, std::less<>> ported;  // The project defines these for the target itself.
  // The project declares the width's name, or has target code that uses the target's own width.
  bool sizeUncertain = false;

  void merge(const WarpFacts& other) {
    used.insert(other.used.begin(), other.used.end());
    ported.insert(other.ported.begin(), other.ported.end());
    sizeUncertain |= other.sizeUncertain;
  }
  bool hasNarrowWarps() const { return !std::ranges::includes(ported, used); }
  uint64_t hash() const {
    uint64_t hash = 1 + hasNarrowWarps() + 2 * sizeUncertain;
    for (const std::string& name : ported) hash = mixHash(hash, hashOf(name));
    return hash;
  }
};

class CompatPass : public Pass {
 public:
  explicit CompatPass(const Node& settings)
      : warpSize_(settings["warp-size"]),
        warpSigns_(compileRegex(settings.required("warp-size").required("signs"))),
        targetCode_(compileRegex(settings.required("target-code"))) {
    settings.allowKeys({"headers", "warp-size", "target-code", "keywords"});
    for (const Node& header : settings["headers"].items()) addHeader(header);
    std::vector<std::string_view> keywords{warpSize_.name()};
    for (const Node& keyword : settings["keywords"].items()) keywords.push_back(keyword.text());
    for (const auto& [name, supply] : supplies_) {
      if (supply.kind == Supply::Kind::Rename) keywords.push_back(name);
    }
    warpWords_.emplace(keywords);
    for (const auto& entry : supplies_) {
      keywords.push_back(entry.first);
      supplied_.add(entry.first);
    }
    allWords_.emplace(keywords);
  }

  void survey(Project& project) override {
    std::vector<std::optional<WarpFacts>> found(Project::kBatch);
    std::vector<size_t> concerned;
    facts_ = {};
    project.forEachFile(
        [&](size_t file) {
          found[file % found.size()] = factsAround(project.files[file], project);
        },
        [&](size_t file) {
          if (!found[file % found.size()]) return;
          facts_.merge(*found[file % found.size()]);
          concerned.push_back(file);
        });
    for (const size_t file : concerned) project.files.addSalt(file, facts_.hash());
  }

  void run(Draft& draft) const override {
    if (!allWords_->anyIn(draft.text())) return;
    for (const SupportHeader& header : headers_) keepSupportText(draft, header.file);
    draft.commit();
    WarpFacts facts = factsOf(draft.tokens());
    facts.merge(facts_);
    if (facts.hasNarrowWarps()) warpSize_.pin(draft, facts.sizeUncertain);
    draft.commit();
    supply(draft, facts);
  }

 private:
  using Kind = Supply::Kind;

  void addHeader(const Node& node) {
    node.allowKeys({"file", "needs", "note", "in-namespace", "names", "calls", "overloads",
                    "only-with", "renames", "includes"});
    const size_t index = headers_.size();
    headers_.push_back({node.required("file").text(), node["needs"].text(), node["note"].text(),
                        node["only-with"].texts(), node["in-namespace"].flag()});
    for (const auto& [key, kind] :
         {std::pair("names", Kind::Name), {"calls", Kind::Call}, {"overloads", Kind::Overload}}) {
      for (const std::string& name : node[key].texts()) supplies_[name] = {kind, index, {}};
    }
    for (const auto& [key, kind] :
         {std::pair("renames", Kind::Rename), {"includes", Kind::Include}}) {
      for (const auto& [name, to] : node[key].entries()) supplies_[name] = {kind, index, to.text()};
    }
  }

  const Supply* find(std::string_view name) const {
    const auto found = supplies_.find(name);
    return found == supplies_.end() ? nullptr : &found->second;
  }

  // As it was before any translation. A file that cannot be read is reported when its turn comes.
  static std::string originalText(const SourceFile& file, const Project& project) {
    if (file.inPlace) return project.headers->get(file.source).text();
    auto text = guarded([&] { return readFile(file.source); });
    return text ? std::move(*text) : std::string();
  }

  // Nothing for a file with no warp code. The run may not list its headers, but they take part in
  // the same kernels.
  std::optional<WarpFacts> factsAround(const SourceFile& file, const Project& project) const {
    const std::string text = originalText(file, project);
    if (!warpWords_->anyIn(text)) return std::nullopt;
    WarpFacts facts = factsOf(Tokens(text));
    for (const Header* header : project.headers->reachedFrom(file.source, text)) {
      facts.merge(header->fact(this, [&](const std::string& included) {
        return warpWords_->anyIn(included) ? factsOf(Tokens(included)) : WarpFacts();
      }));
    }
    return facts;
  }

  // For each token, whom it was written for. All branches of a conditional count as one.
  std::vector<Audience> audiencesOf(const Tokens& tokens) const {
    std::vector<Audience> audiences;
    std::vector<Audience> open{Audience::Cuda};
    for (const Directive& directive : tokens.directives()) {
      audiences.resize(directive.first, open.back());
      if (directive.name.starts_with("if")) open.push_back(open.back());
      if (directive.name == "endif" && open.size() > 1) open.pop_back();
      if (directive.name == "define" || open.back() != Audience::Cuda) continue;
      if (RE2::PartialMatch(tokens.textOf(directive), *targetCode_)) open.back() = Audience::Target;
      if (isSupportGuard(tokens[directive.first + 2].text)) open.back() = Audience::Support;
    }
    audiences.resize(tokens.size(), open.back());
    return audiences;
  }

  WarpFacts factsOf(const Tokens& tokens) const {
    WarpFacts facts{.sizeUncertain = warpSize_.isRedefinedIn(tokens)};
    const std::vector<Audience> audiences = audiencesOf(tokens);
    for (size_t i = 0; i < tokens.size(); ++i) {
      const std::string_view word = tokens[i].text;
      if (word.size() < 5 || !RE2::FullMatch(word, *warpSigns_)) continue;
      if (audiences[i] == Audience::Cuda) facts.used.emplace(word);
      const Supply* supply = find(word);
      if (audiences[i] != Audience::Target || !supply || supply->kind != Kind::Rename) continue;
      facts.sizeUncertain = true;
      if (isDeclared(tokens, i)) facts.ported.emplace(word);
    }
    return facts;
  }

  bool applies(const Supply& supply, Draft& draft, size_t index) const {
    const Tokens& tokens = draft.tokens();
    if (supply.kind == Kind::Include || draft.isKept(tokens[index].begin)) return false;
    if (isMemberName(tokens, index) &&
        !(headers_[supply.header].inNamespace && tokens[index - 1].is("::")))
      return false;
    return supply.kind == Kind::Name || supply.kind == Kind::Rename ||
           (tokens[index + 1].is("(") && !isDeclared(tokens, index));
  }

  // Whether the text calls for a header's common names (`calls`) or its `overloads`.
  bool isWanted(const Supply& supply, std::string_view text) const {
    if (supply.kind == Kind::Overload) return containsAny(text, headers_[supply.header].onlyWith);
    return supply.kind != Kind::Call || containsAny(text, {"__global__", "__device__"});
  }

  void supply(Draft& draft, const WarpFacts& facts) const {
    const Tokens& tokens = draft.tokens();
    std::set<size_t> needed;
    size_t firstUse = tokens.size();
    const auto need = [&](const Supply& supply, size_t index) {
      needed.insert(supply.header);
      firstUse = std::min(firstUse, index);
    };
    for (const Include& include : tokens.includes()) {
      const Supply* supply = find(include.name);
      if (!supply || supply->kind != Kind::Include || draft.isKept(include.nameBegin)) continue;
      if (draft.project().includes.resolve(draft.file().source, include.name, include.quoted))
        continue;
      draft.replace({include.nameBegin, include.nameBegin + include.name.size()}, supply->to,
                    "compat");
      need(*supply, include.directive.first);
    }
    const std::vector<Audience> audiences = audiencesOf(tokens);
    std::map<std::string_view, bool> wanted;
    for (const size_t i : tokens.passing(supplied_)) {
      const Token& token = tokens[i];
      const Supply* supply = token.isIdentifier() ? find(token.text) : nullptr;
      if (!supply || facts.ported.contains(token.text) || !applies(*supply, draft, i)) continue;
      if (supply->kind == Kind::Rename && audiences[i] != Audience::Cuda) continue;
      const auto [entry, isFirst] = wanted.try_emplace(token.text);
      if (isFirst) entry->second = isWanted(*supply, draft.text());
      if (!entry->second) continue;
      need(*supply, i);
      if (supply->kind != Kind::Rename) {
        draft.keep({token.begin, token.end()});
        continue;
      }
      draft.replace(token, supply->to, "compat");
      if (isFirst) explain(draft, token, *supply);
    }
    addSupportHeaders(draft, filesOf(needed), firstUse);
  }

  void explain(Draft& draft, const Token& token, const Supply& supply) const {
    const std::string& note = headers_[supply.header].note;
    if (note.empty()) return;
    draft.report(token.begin,
                 {.level = Level::Note,
                  .check = "warp-function",
                  .message = cat('\'', token.text, "' becomes '", supply.to, "', ", note),
                  .subject = std::string(token.text),
                  .handled = true});
  }

  std::vector<std::string> filesOf(const std::set<size_t>& needed) const {
    std::vector<std::string> files;
    for (const size_t index : needed) {
      for (const std::string& file : {headers_[index].needs, headers_[index].file}) {
        if (!file.empty() && std::ranges::count(files, file) == 0) files.push_back(file);
      }
    }
    return files;
  }

  WarpSize warpSize_;
  std::unique_ptr<const RE2> warpSigns_;
  std::unique_ptr<const RE2> targetCode_;
  std::vector<SupportHeader> headers_;
  std::map<std::string, Supply, std::less<>> supplies_;
  WordFilter supplied_;
  std::optional<KeywordMatcher> warpWords_;
  std::optional<KeywordMatcher> allWords_;
  WarpFacts facts_;
};

}  // namespace

std::unique_ptr<Pass> makeCompatPass(const PassSetup& setup) {
  return std::make_unique<CompatPass>(setup.settings);
}

}  // namespace hipify
