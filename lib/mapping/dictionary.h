#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mapping/table.h"
#include "support/search/word_filter.h"

namespace hipify {

/// Tables in layers, with one row chosen for each name.
class Dictionary {
 public:
  struct Choice {
    std::string release;  ///< Empty: the newest.
    bool roc = false;
    bool reverse = false;  ///< From the target's names back to CUDA's.
  };
  struct Entry {
    const Row* row = nullptr;
    std::string_view to;  ///< Empty if there is no counterpart in the chosen release.
    explicit operator bool() const { return row != nullptr; }
  };
  struct HeaderEntry {
    const Row* row = nullptr;
    std::string to;
  };

  /// Each of `overrides` wins over the built-in tables and over those before it.
  Dictionary(std::vector<Table> builtIn, std::vector<Table> overrides, Choice choice);
  ~Dictionary();

  /// `name` is an identifier, or several joined by `::`.
  Entry findName(std::string_view name) const;
  /// Whether some row's name is `prefix`, then `::`, then more.
  bool beginsQualifiedName(std::string_view prefix) const;
  HeaderEntry findHeader(std::string_view path) const;

  /// Passes each name, and the first part of each qualified one.
  const WordFilter& filter() const { return filter_; }

  const std::vector<Table>& builtIn() const { return builtIn_; }
  const std::vector<Table>& overrides() const { return overrides_; }
  const Choice& choice() const { return choice_; }
  /// Whether the chosen release has the row's target name.
  bool isAvailable(const Row& row) const;

 private:
  struct Index;
  void add(const Row& row, bool overriding);
  std::string_view resultOf(const Row& row) const;

  std::vector<Table> builtIn_;
  std::vector<Table> overrides_;
  Choice choice_;
  WordFilter filter_;
  std::unique_ptr<Index> index_;
};

}  // namespace hipify
