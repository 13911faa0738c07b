#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "mapping/dictionary.h"
#include "profile/inputs.h"
#include "profile/settings.h"
#include "rewrite/source_group.h"
#include "source/platform.h"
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
            const Platform& platform);
  ~Knowledge();

  /// parts/checks.TARGET.yaml
  static Node documentFor(const std::string& target);

  const Settings& settings() const { return settings_; }
  const Dictionary& dictionary() const { return dictionary_; }
  const Inputs& inputs() const { return inputs_; }
  /// A key of parts/checks.TARGET.yaml, else of parts/checks.yaml.
  const Node& operator[](std::string_view key) const;
  /// Those that only report, and run after the profile's.
  const Pipeline& passes() const { return *passes_; }

  bool beginsQualifiedName(std::string_view prefix) const;
  /// Whether the profile translates by other tables than the built-in ones.
  bool hasOwnTables() const { return fallback_ != nullptr; }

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

  bool isSource(std::string_view path) const;
  /// Whether a compiler is given such a file by itself.
  bool isUnit(std::string_view path) const { return units_.matches(path); }
  bool isBuilt(std::string_view path) const { return !notBuilt_.matches(path); }

 private:
  void addWords(const Node& groups);
  void addTables(const std::vector<Table>& tables);
  void chooseLanes();

  const Settings& settings_;
  const Dictionary& dictionary_;
  const Inputs& inputs_;
  Node common_;
  Node target_;
  const Dictionary* fallback_;
  std::unique_ptr<Pipeline> passes_;
  WordFilter filter_;
  std::unordered_map<std::string_view, std::vector<std::string_view>> groups_;
  /// Most runs need few of them, and compiling them all would be felt.
  std::map<std::string_view, Lazy<std::unique_ptr<const re2::RE2>>> patterns_;
  size_t lanes_ = 0;
  std::string widest_;
  PathCondition sources_;
  PathCondition units_;
  PathCondition notBuilt_;
};

}  // namespace hipify
