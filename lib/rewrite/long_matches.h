#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "support/search/keyword_matcher.h"

namespace hipify {

struct KeywordMatch {
  size_t begin;
  size_t end;
  uint32_t keyword;
};

/// What pyahocorasick's `iter_long` yields, which is not always the longest match: after a false
/// start it overlooks the keywords that it has passed, and from release 2 on (`stopsEarly`) a
/// keyword that ends inside a longer one hides that one.
std::vector<KeywordMatch> longMatches(const KeywordMatcher& matcher, std::string_view text,
                                      bool stopsEarly);

}  // namespace hipify
