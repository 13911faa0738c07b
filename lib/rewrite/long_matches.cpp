#include "rewrite/long_matches.h"

#include <algorithm>

namespace hipify {
namespace {

/// The automaton's state at an offset is the earliest start whose path in the trie covers it, and
/// its failure link is the next such start. So the paths alone tell what it does.
class Paths {
 public:
  Paths(const KeywordMatcher& matcher, std::string_view text) : reach_(text.size()) {
    for (size_t start = 0; start < text.size(); ++start) {
      reach_[start] = start + matcher.forEachAt(text, start, [&](uint32_t keyword, size_t size) {
        found_.push_back({start, start + size, keyword});
      });
    }
  }

  size_t reach(size_t start) const { return reach_[start]; }

  /// The first start from `start` on whose path covers `at`; past `at` if there is none.
  size_t covering(size_t start, size_t at) const {
    while (start <= at && reach_[start] <= at) ++start;
    return start;
  }

  const KeywordMatch* keyword(size_t begin, size_t end) const {
    const auto span = [](const KeywordMatch& match) { return std::pair(match.begin, match.end); };
    const auto match = std::ranges::lower_bound(found_, std::pair(begin, end), {}, span);
    return match != found_.end() && span(*match) == std::pair(begin, end) ? &*match : nullptr;
  }

 private:
  std::vector<size_t> reach_;
  std::vector<KeywordMatch> found_;
};

/// Follows the path from `start`, joining it at `at`.
const KeywordMatch* follow(const Paths& paths, size_t start, size_t at, bool stopsEarly) {
  const KeywordMatch* longest = nullptr;
  for (size_t link = start + 1; at < paths.reach(start); ++at) {
    if (const KeywordMatch* own = paths.keyword(start, at + 1)) {
      longest = own;
    } else if (stopsEarly) {
      link = paths.covering(link, at);
      if (const KeywordMatch* inner = paths.keyword(link, at + 1)) return inner;
    }
  }
  return longest;
}

}  // namespace

std::vector<KeywordMatch> longMatches(const KeywordMatcher& matcher, std::string_view text,
                                      bool stopsEarly) {
  const Paths paths(matcher, text);
  std::vector<KeywordMatch> matches;
  for (size_t start = 0, at = 0; at < text.size();) {
    start = paths.covering(start, at);
    if (start > at) {
      ++at;
    } else if (const KeywordMatch* match = follow(paths, start, at, stopsEarly)) {
      matches.push_back(*match);
      start = at = match->end;
    } else {
      at = paths.reach(start);
    }
  }
  return matches;
}

}  // namespace hipify
