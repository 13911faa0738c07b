#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "hipify/finding.h"
#include "mapping/dictionary.h"
#include "profile/inputs.h"
#include "profile/settings.h"
#include "rewrite/condition_value.h"
#include "rewrite/source_group.h"
#include "support/search/word_filter.h"

namespace re2 {
class RE2;
}

namespace hipify {

/// What the checks know of a target and a project: parts/checks*.yaml, and the profile's settings.
class Knowledge {
 public:
  /// All of it must outlive the Knowledge.
  Knowledge(const Settings& settings, const Dictionary& dictionary, const Inputs& inputs,
            const SourceGroup& mainGroup);
  ~Knowledge();

  /// parts/checks.TARGET.yaml
  static Node documentFor(const std::string& target);

  const Settings& settings() const { return settings_; }
  const Dictionary& dictionary() const { return dictionary_; }
  const Inputs& inputs() const { return inputs_; }
  /// The group whose passes an included file gets.
  const SourceGroup& mainGroup() const { return mainGroup_; }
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

  const Settings& settings_;
  const Dictionary& dictionary_;
  const Inputs& inputs_;
  const SourceGroup& mainGroup_;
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
