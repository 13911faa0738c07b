// What `--ast` does: which mentions of a CUDA name are the project's own, and which fixes all agree
// on.
#include <algorithm>
#include <set>

#include "ast/conclusions.h"
#include "source/tokens.h"
#include "support/text.h"

namespace hipify::ast {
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
    if (!use.reach.file.empty()) reaches_[use.entity] = use.reach;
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
    reachesFar_ = std::ranges::any_of(own_, [&](auto& one) { return !reaches_.contains(one); });
    ownByDefault_ = alwaysOwn && reachesFar_;
  }

  // A mention that no parse saw means a local in whose function it stands, or else what the
  // mention before it in the file does.
  void apply(const std::vector<Mention>& mentions, Conclusions& conclusions) const {
    bool latest = ownByDefault_;
    const Span* reach = nullptr;
    for (const auto& [span, isMember] : mentions) {
      const bool inReach = reach != nullptr && reach->file == span.file && span.end <= reach->end;
      bool own = isMember ? reachesFar_ : inReach || latest;
      if (const auto seen = meanings_.find(span); seen != meanings_.end()) {
        own = areOwn(seen->second);
        if (const auto local = reaches_.find(*seen->second.begin()); local != reaches_.end()) {
          reach = own ? &local->second : nullptr;
        } else if (!isMember) {
          latest = own;
        }
      } else if (own && !isMember && !inReach && !ownByDefault_) {
        conclusions.report(span, Level::Warning, "own-name",
                           "no parse reached this name, which both CUDA and the project declare; "
                           "it is taken to be the project's");
      }
      if (own) conclusions.keep(span);
    }
  }

  [[nodiscard]] bool anyOwn() const { return !own_.empty(); }

 private:
  [[nodiscard]] bool areOwn(const std::set<std::string>& entities) const {
    return std::ranges::includes(own_, entities);
  }

  std::map<Span, std::set<std::string>> meanings_;  // "" is CUDA's.
  std::set<std::string> own_;
  std::map<std::string, Span> reaches_;  // Of the local entities.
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
      for (const Replacement& edit : ballot.fix->edits)
        conclusions.edit(subject.second, edit, subject.first);
      fixed.insert(subject);
    }
  }
  for (const Remark& remark : remarks) {
    if (fixed.contains({remark.rule, remark.span})) continue;
    conclusions.report(remark.span, Level::Warning, remark.rule, remark.message);
  }
}

}  // namespace hipify::ast
