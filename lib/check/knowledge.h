#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "hipify/finding.h"
#include "profile/profile.h"
#include "rewrite/condition_value.h"
#include "support/search/word_filter.h"

namespace re2 {
class RE2;
}

namespace hipify {

/// What the checks know of a target and a project: parts/checks*.yaml, and the profile's settings.
class Knowledge {
 public:
  explicit Knowledge(const Profile& profile);
  ~Knowledge();

  /// parts/checks.TARGET.yaml
  static Node documentFor(const std::string& target);

  const Profile& profile() const { return profile_; }
  /// A key of parts/checks.TARGET.yaml, else of parts/checks.yaml.
  const Node& operator[](std::string_view key) const;
  const std::string& targetTitle() const { return (*this)["title"].text(); }
  /// Those that only report, and run after the profile's.
  const Pipeline& passes() const { return *passes_; }

  /// The profile's tables, then the built-in ones even if the profile has none of them.
  Dictionary::Entry findName(std::string_view name) const;
  Dictionary::HeaderEntry findHeader(std::string_view path) const;
  bool beginsQualifiedName(std::string_view prefix) const;
  /// Whether the profile translates by other tables than the built-in ones.
  bool hasOwnTables() const { return reference_ != nullptr; }

  /// False for most words that are in no table, on either side, and in no group.
  bool mayMatter(std::string_view word) const { return filter_.mayHave(word); }
  /// The groups of `words` that hold the word.
  std::span<const std::string_view> groupsOf(std::string_view word) const;
  bool isIn(std::string_view group, std::string_view word) const;
  /// One of `patterns`.
  const re2::RE2& pattern(std::string_view name) const;

  /// Of the widest warp among the chosen architectures, and the name of that architecture.
  size_t lanes() const { return lanes_; }
  const std::string& widestArchitecture() const { return widest_; }

  const Macro* predefined(std::string_view name, std::string_view path) const;
  bool isSource(std::string_view path) const;
  bool isBuilt(std::string_view path) const { return !notBuilt_.matches(path); }

  /// Sets the level that the user, or else the catalogue, gives. False if the check is off.
  bool assignLevel(Finding& finding) const;

 private:
  void addWords(const Node& groups);
  void addTables(const std::vector<Table>& tables);
  void chooseLanes();
  void defineMacros();
  void readLevels();

  const Profile& profile_;
  Node common_;
  Node target_;
  std::unique_ptr<Dictionary> reference_;
  std::unique_ptr<Pipeline> passes_;
  WordFilter filter_;
  std::unordered_map<std::string_view, std::vector<std::string_view>> groups_;
  struct LazyPattern;
  std::map<std::string_view, std::unique_ptr<LazyPattern>> patterns_;
  size_t lanes_ = 0;
  std::string widest_;
  Macros macros_;
  Macros deviceMacros_;
  PathCondition sources_;
  PathCondition hostSources_;
  PathCondition notBuilt_;
  std::map<std::string, std::optional<Level>, std::less<>> levels_;
};

}  // namespace hipify
