#include "mapping/dictionary.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringRef.h>

#include "support/text.h"

namespace hipify {

struct Dictionary::Index {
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
    if (key.find('*') != npos) index_->headerPatterns.push_back(key);
  } else {
    filter_.add(key);
    for (size_t at = 0; (at = key.find("::", at)) != npos; at += 2) {
      filter_.add(key.substr(0, at));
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
  const Row* row = filter_.mayHave(name) ? index_->names.lookup(name) : nullptr;
  return row == nullptr ? Entry{} : Entry{row, resultOf(*row)};
}

bool Dictionary::beginsQualifiedName(std::string_view prefix) const {
  return filter_.mayHave(prefix) && index_->qualifiers.contains(prefix);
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
