#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profile/path_condition.h"
#include "support/data/node.h"

namespace hipify {

/// Ordered rules that turn a source's relative path into its output's: see docs/profiles.md.
class PathRules {
 public:
  explicit PathRules(const Node& rules);
  std::string apply(std::string_view path) const;

 private:
  enum class Part { Name, Folder, Stem, Extension, Path };
  struct Rule {
    PathCondition condition;
    Part part;
    std::vector<std::pair<std::string, std::string>> replacements;
    std::string suffix;
    bool onlyIfUnchanged;
    Part unchanged;
    bool stops;
  };
  struct Span {
    size_t begin;
    size_t size;
  };
  static Span spanOf(Part part, std::string_view path);
  static std::string rewrite(const Rule& rule, std::string part);

  std::vector<Rule> rules_;
};

}  // namespace hipify
