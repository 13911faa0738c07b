// A stretch of text is wrapped if some use of it needs a cast and one spelling suits all its uses.
#include <algorithm>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "ast/conclusions.h"
#include "source/launches.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

struct Site {
  Strings spellings;
  bool inMacroArgument = false;
  bool wanted = false;
};

// The arguments of one launch that were left as they are, counted from 1.
struct Doubts {
  std::set<int64_t> uncertain;
  std::set<int64_t> unwritable;
};

void forEachArgument(const Evidence& evidence, const auto& visit) {
  for (const Outcome& outcome : evidence.outcomes) {
    for (const ArgumentUse& use : outcome.response.arguments) visit(use);
  }
}

std::map<Span, Site> agreeOnSpellings(const Evidence& evidence) {
  std::map<Span, Site> sites;
  forEachArgument(evidence, [&](const ArgumentUse& use) {
    for (const CastSite& vote : use.sites) {
      Site& site = sites.try_emplace(vote.span, vote.spellings).first->second;
      std::erase_if(site.spellings,
                    [&](auto& one) { return !llvm::is_contained(vote.spellings, one); });
      site.inMacroArgument = site.inMacroArgument || vote.inMacroArgument;
    }
  });
  return sites;
}

void wrap(const Span& span, const Site& site, Conclusions& conclusions) {
  const std::string& type = site.spellings.front();
  // A macro would split its arguments at the comma of `Pair<int, int>`.
  const bool shield = site.inMacroArgument && contains(type, ",");
  conclusions.edit(
      span,
      {{span.file, span.begin, span.begin}, cat(shield ? "(" : "", "static_cast<", type, ">(")},
      "static-cast");
  conclusions.edit(span, {{span.file, span.end, span.end}, shield ? "))" : ")"}, "static-cast");
}

void reportDoubt(const Span& launch, const std::set<int64_t>& arguments, std::string_view why,
                 Conclusions& conclusions) {
  if (arguments.empty()) return;
  Strings numbers;
  for (const int64_t number : arguments) numbers.push_back(std::to_string(number));
  conclusions.report(
      launch, Level::Warning, "static-cast",
      cat("no cast for argument", numbers.size() > 1 ? "s " : " ", join(numbers, ", "), ": ", why));
}

void reportUnseen(const Evidence& evidence, Conclusions& conclusions) {
  std::set<Span> seen;
  for (const Outcome& outcome : evidence.outcomes) {
    for (const Span& launch : outcome.response.launches) seen.insert({launch.file, launch.begin});
  }
  for (const Document& document : evidence.corpus.documents) {
    if (!mayHoldLaunch(document.text, /*splitChevrons=*/true)) continue;
    const Tokens tokens(document.text);
    for (const Launch& launch : findLaunches(tokens)) {
      const Span span{document.path, tokens[launch.open.first].begin};
      if (seen.contains(span) || tokens[launch.next + 1].is(")")) continue;
      conclusions.report(span, Level::Note, "static-cast",
                         "no casts for this launch: no parse reached it; if it is under an #if, "
                         "give the flags with -D or -p");
    }
  }
}

}  // namespace

void concludeCasts(const Evidence& evidence, Conclusions& conclusions) {
  std::map<Span, Site> sites = agreeOnSpellings(evidence);
  std::map<Span, Doubts> doubts;
  forEachArgument(evidence, [&](const ArgumentUse& use) {
    if (!use.converted && !use.uncertain) return;
    const auto usable = std::ranges::find_if(
        use.sites, [&](const CastSite& one) { return !sites.at(one.span).spellings.empty(); });
    if (usable != use.sites.end() && (use.converted || evidence.settings.castUnknownArguments)) {
      sites.at(usable->span).wanted = true;
    } else {
      Doubts& launch = doubts[use.launch];
      (use.converted ? launch.unwritable : launch.uncertain).insert(use.index + 1);
    }
  });
  for (const auto& [span, site] : sites) {
    if (site.wanted) wrap(span, site, conclusions);
  }
  for (const auto& [launch, left] : doubts) {
    reportDoubt(launch, left.uncertain,
                "a type is not certain; -I, -D or -p may supply what is missing", conclusions);
    reportDoubt(launch, left.unwritable,
                "a value is converted, but no one cast is right for every use", conclusions);
  }
  reportUnseen(evidence, conclusions);
}

}  // namespace hipify::ast
