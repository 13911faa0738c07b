// What `--ast` does: which mentions of a CUDA name are the project's own, and which fixes all agree
// on.
#include <algorithm>
#include <set>

#include "rewrite/tokens.h"
#include "semantic/conclusions.h"
#include "support/text.h"

namespace hipify::semantic {
namespace {

struct Mention {
  Span span;
  bool isMember = false;  // It follows `.` or `->`.
};

// Every token that spells `name`, in any #if branch.
std::vector<Mention> mentionsIn(const Document& document, std::string_view name) {
  std::vector<Mention> mentions;
  if (!contains(document.text, name)) return mentions;
  const Tokens tokens(document.text);
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is(name)) continue;
    mentions.push_back({{document.path, tokens[i].begin, static_cast<int64_t>(tokens[i].end())},
                        tokens[i - 1].isOneOf(".", "->")});
  }
  return mentions;
}

// All that the parses say of one name.
class NameVerdict {
 public:
  void add(const NameUse& use) {
    meanings_[use.span].insert(use.entity);
    if (use.proves) own_.insert(use.entity);
    if (use.ambiguous) meanings_[use.span].insert("");
    if (use.local) local_.insert(use.entity);
  }

  // An entity that shares a token with CUDA's name must be renamed with it, everywhere.
  void settle() {
    for (size_t count = own_.size() + 1; count != own_.size();) {
      count = own_.size();
      for (const auto& [span, entities] : meanings_) {
        if (areOwn(entities)) continue;
        for (const std::string& entity : entities) own_.erase(entity);
      }
    }
    const bool alwaysOwn =
        std::ranges::all_of(meanings_, [&](const auto& one) { return areOwn(one.second); });
    reachesFar_ = std::ranges::any_of(own_, [&](auto& one) { return !local_.contains(one); });
    ownByDefault_ = alwaysOwn && reachesFar_;
  }

  void apply(const std::vector<Mention>& mentions, Conclusions& conclusions) const {
    std::optional<bool> latest;
    const auto first = std::ranges::find_if(mentions, [&](const Mention& one) {
      return !one.isMember && meanings_.contains(one.span);
    });
    if (first != mentions.end()) latest = areOwn(meanings_.at(first->span));
    for (const Mention& mention : mentions) {
      // A mention that no parse saw is taken to mean what the one before it does.
      bool own = mention.isMember ? reachesFar_ : latest.value_or(ownByDefault_);
      if (const auto seen = meanings_.find(mention.span); seen != meanings_.end()) {
        own = areOwn(seen->second);
        if (!mention.isMember) latest = own;
      } else if (!mention.isMember && !ownByDefault_ && (own || reachesFar_)) {
        conclusions.report(mention.span, Level::Note, "own-name",
                           cat("no parse reached this name, which both CUDA and the project "
                               "declare; it is taken to be ",
                               own ? "the project's" : "CUDA's"));
      }
      if (own) conclusions.keep(mention.span);
    }
  }

  [[nodiscard]] bool anyOwn() const { return !own_.empty(); }

 private:
  [[nodiscard]] bool areOwn(const std::set<std::string>& entities) const {
    return std::ranges::includes(own_, entities);
  }

  std::map<Span, std::set<std::string>> meanings_;  // "" is CUDA's.
  std::set<std::string> own_;
  std::set<std::string> local_;
  bool reachesFar_ = false;
  bool ownByDefault_ = false;
};

struct Ballot {
  const Fix* fix = nullptr;
  bool unanimous = true;
  bool anyEdits = false;
  std::set<Span> vetted;
};

bool allMentionsAreVetted(const Corpus& corpus, const Ballot& ballot) {
  const Span& scope = ballot.fix->scope;
  for (const Document& document : corpus.documents) {
    if (ballot.fix->name.empty() || (!scope.file.empty() && scope.file != document.path)) continue;
    for (const auto& [span, isMember] : mentionsIn(document, ballot.fix->name)) {
      const bool inScope =
          scope.file.empty() || (span.begin >= scope.begin && span.end <= scope.end);
      if (inScope && !ballot.vetted.contains(span)) return false;
    }
  }
  return true;
}

}  // namespace

void concludeOwnNames(const Evidence& evidence, Conclusions& conclusions) {
  std::map<std::string, NameVerdict> verdicts;
  for (const Outcome& outcome : evidence.outcomes) {
    for (const NameUse& use : outcome.response.names) {
      const std::string& text = evidence.corpus.find(use.span.file)->text;
      verdicts[text.substr(use.span.begin, use.span.end - use.span.begin)].add(use);
    }
  }
  for (auto& [name, verdict] : verdicts) {
    verdict.settle();
    if (!verdict.anyOwn()) continue;
    for (const Document& document : evidence.corpus.documents) {
      verdict.apply(mentionsIn(document, name), conclusions);
    }
  }
}

void concludeFixes(const Evidence& evidence, Conclusions& conclusions) {
  std::map<std::pair<std::string, Span>, Ballot> ballots;
  std::set<Remark> remarks;
  for (const Outcome& outcome : evidence.outcomes) {
    remarks.insert(outcome.response.remarks.begin(), outcome.response.remarks.end());
    for (const Fix& fix : outcome.response.fixes) {
      Ballot& ballot = ballots.try_emplace({fix.rule, fix.subject}, &fix).first->second;
      ballot.unanimous = ballot.unanimous && ballot.fix->edits == fix.edits;
      ballot.anyEdits = ballot.anyEdits || !fix.edits.empty();
      ballot.vetted.insert(fix.vetted.begin(), fix.vetted.end());
    }
  }
  std::set<std::pair<std::string, Span>> fixed;
  for (const auto& [subject, ballot] : ballots) {
    if (!ballot.anyEdits) continue;
    if (!ballot.unanimous) {
      conclusions.report(subject.second, Level::Warning, subject.first,
                         "this needs a change for some of its uses, which would break the others");
    } else if (allMentionsAreVetted(evidence.corpus, ballot)) {
      for (const Replacement& edit : ballot.fix->edits) conclusions.edit(edit, subject.first);
      fixed.insert(subject);
    }
  }
  for (const Remark& remark : remarks) {
    if (fixed.contains({remark.rule, remark.span})) continue;
    conclusions.report(remark.span, Level::Warning, remark.rule, remark.message);
  }
}

}  // namespace hipify::semantic
