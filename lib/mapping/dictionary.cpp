#include "mapping/dictionary.h"

#include <bitset>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringRef.h>

#include "support/text.h"

namespace hipify {
namespace {

/// Most identifiers begin like no row, and are turned away without being hashed.
class PrefixFilter {
 public:
  void add(std::string_view name) { seen_.set(slotOf(name)); }
  bool mayHave(std::string_view name) const { return seen_[slotOf(name)]; }

 private:
  static constexpr size_t kSlots = 1 << 15;
  static size_t slotOf(std::string_view name) {
    size_t slot = 0;
    for (const char byte : name.substr(0, 3)) slot = slot * 131 + uint8_t(byte);
    return slot % kSlots;
  }
  std::bitset<kSlots> seen_;
};

}  // namespace

struct Dictionary::Index {
  PrefixFilter filter;
  llvm::DenseMap<llvm::StringRef, const Row*> names;
  llvm::DenseMap<llvm::StringRef, const Row*> headers;
  llvm::DenseSet<llvm::StringRef> qualifiers;
  std::vector<std::string_view> headerPatterns;
};

Dictionary::Dictionary(std::vector<Table> builtIn, std::vector<Table> overrides, Choice choice)
    : builtIn_(std::move(builtIn)),
      overrides_(std::move(overrides)),
      choice_(std::move(choice)),
      index_(std::make_unique<Index>()) {
  size_t rows = 0;
  for (const Table& table : builtIn_) rows += table.rows().size();
  index_->names.reserve(rows);
  for (const auto* layer : {&builtIn_, &overrides_}) {
    for (const Table& table : *layer) {
      for (const Row& row : table.rows()) add(row, layer == &overrides_);
    }
  }
}

Dictionary::~Dictionary() = default;

void Dictionary::add(const Row& row, bool overriding) {
  const std::string_view key = choice_.reverse ? row.to : row.from;
  if (key.empty()) return;
  const bool isHeader = row.facts->kind == RowKind::Header;
  const auto [slot, isNew] = (isHeader ? index_->headers : index_->names).try_emplace(key, &row);
  if (!isNew) {
    const Row& earlier = *slot->second;
    const bool overrides = overriding && earlier.facts->table != row.facts->table;
    if (overrides || (!isAvailable(earlier) && isAvailable(row))) slot->second = &row;
  } else if (isHeader) {
    if (key.find('*') != kNowhere) index_->headerPatterns.push_back(key);
  } else {
    index_->filter.add(key);
    for (size_t at = 0; (at = key.find("::", at)) != kNowhere; at += 2) {
      index_->filter.add(key.substr(0, at));
      index_->qualifiers.insert(key.substr(0, at));
    }
  }
}

bool Dictionary::isAvailable(const Row& row) const {
  const RowFacts& facts = *row.facts;
  if (choice_.release.empty()) return facts.removed.empty();
  return !releaseBefore(choice_.release, facts.added) &&
         (facts.removed.empty() || releaseBefore(choice_.release, facts.removed));
}

std::string_view Dictionary::resultOf(const Row& row) const {
  if (choice_.reverse) return row.from;
  if (choice_.roc && !row.roc.empty()) return row.roc;
  return isAvailable(row) ? row.to : std::string_view();
}

Dictionary::Entry Dictionary::findName(std::string_view name) const {
  const Row* row = index_->filter.mayHave(name) ? index_->names.lookup(name) : nullptr;
  return row == nullptr ? Entry{} : Entry{row, resultOf(*row)};
}

bool Dictionary::beginsQualifiedName(std::string_view prefix) const {
  return index_->filter.mayHave(prefix) && index_->qualifiers.contains(prefix);
}

Dictionary::HeaderEntry Dictionary::findHeader(std::string_view path) const {
  if (const Row* row = index_->headers.lookup(path)) return {row, std::string(resultOf(*row))};
  HeaderEntry best;
  size_t shortestGap = path.size();
  for (const std::string_view pattern : index_->headerPatterns) {
    const auto [head, tail] = llvm::StringRef(pattern).split('*');
    llvm::StringRef gap = path;
    if (!gap.consume_front(head) || !gap.consume_back(tail) || gap.size() >= shortestGap) continue;
    shortestGap = gap.size();
    const Row* row = index_->headers.lookup(pattern);
    best = {row, replaceAll(resultOf(*row), "*", gap)};
  }
  return best;
}

}  // namespace hipify
