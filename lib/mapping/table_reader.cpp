#include <algorithm>
#include <map>

#include "mapping/table.h"
#include "support/text.h"

namespace hipify {
namespace {

std::vector<std::string> factKeysAnd(std::vector<std::string> keys) {
  keys.insert(keys.end(), {"added", "deprecated", "removed", "cuda-added", "cuda-deprecated",
                           "cuda-removed", "experimental", "note", "needs", "typedef", "kind"});
  return keys;
}

std::vector<std::string> groupKeysAnd(std::vector<std::string> keys) {
  keys.insert(keys.end(), {"names", "headers", "naming", "by-rule", "same", "missing"});
  return factKeysAnd(std::move(keys));
}

/// Replaces, from left to right, the longest key that matches. `^` ties a key to the start.
std::string applyNaming(const Node& naming, std::string_view name) {
  std::string renamed;
  for (size_t at = 0; at < name.size();) {
    std::string_view longest;
    std::string_view replacement = name.substr(at, 1);
    for (const auto& [spelling, to] : naming.entries()) {
      std::string_view key = spelling;
      if (at == 0 && key.starts_with('^')) key.remove_prefix(1);
      if (key.size() > longest.size() && name.substr(at).starts_with(key)) {
        longest = key;
        replacement = to.text();
      }
    }
    renamed += replacement;
    at += std::max<size_t>(longest.size(), 1);
  }
  return renamed;
}

bool endsBeforeStartOf(const RowFacts& first, const RowFacts& second) {
  return !first.removed.empty() && !releaseBefore(second.added, first.removed);
}

}  // namespace

class TableReader {
 public:
  Table read(const Node& document, std::string_view name) {
    if (!document.isMap()) document.fail("a table is a map with 'names' or 'groups'");
    checkFormatVersion(document);
    document.allowKeys(groupKeysAnd({"version", "target", "library", "title", "groups"}));
    table_.target_ = keep(document["target"].text());
    const RowFacts shared =
        withFactsOf(document, {.library = keep(document["library"].text()), .table = keep(name)});
    readGroup(document, shared, document["naming"]);
    for (const Node& group : document["groups"].items()) {
      group.allowKeys(groupKeysAnd({}));
      readGroup(group, withFactsOf(group, shared),
                (group.has("naming") ? group : document)["naming"]);
    }
    return std::move(table_);
  }

 private:
  std::string_view keep(std::string_view text) {
    return text.empty() ? std::string_view() : table_.texts_.emplace_back(text);
  }

  RowFacts withFactsOf(const Node& node, RowFacts facts) {
    const auto readRelease = [&](std::string_view key, std::string_view& release) {
      const Node& value = node[key];
      if (value.isNull()) return;
      if (!isRelease(value.text()))
        value.fail(cat("'", value.text(), "' is not a release such as 6.4"));
      release = keep(value.text());
    };
    readRelease("added", facts.added);
    readRelease("deprecated", facts.deprecated);
    readRelease("removed", facts.removed);
    readRelease("cuda-added", facts.cudaAdded);
    readRelease("cuda-deprecated", facts.cudaDeprecated);
    readRelease("cuda-removed", facts.cudaRemoved);
    if (node.has("note")) facts.note = keep(node["note"].text());
    if (node.has("needs")) facts.needs = keep(node["needs"].text());
    if (node.has("kind")) {
      facts.kind = RowKind(node["kind"].choice({"name", "header", "namespace", "function"}));
    }
    facts.experimental = node["experimental"].flag(facts.experimental);
    facts.typedefOnly = node["typedef"].flag(facts.typedefOnly);
    return facts;
  }

  void readGroup(const Node& group, RowFacts shared, const Node& naming) {
    const RowFacts* facts = &table_.facts_.emplace_back(shared);
    for (const Node& name : group["by-rule"].items()) {
      const std::string renamed = applyNaming(naming, name.text());
      if (renamed == name.text()) name.fail(cat("no naming rule changes '", renamed, "'"));
      add(name, {name.text(), renamed, {}, facts});
    }
    for (const Node& name : group["same"].items()) add(name, {name.text(), name.text(), {}, facts});
    for (const Node& name : group["missing"].items()) add(name, {name.text(), {}, {}, facts});
    readRows(group["names"], facts);
    if (group["headers"].isNull()) return;
    shared.kind = RowKind::Header;
    readRows(group["headers"], &table_.facts_.emplace_back(shared));
  }

  void readRows(const Node& rows, const RowFacts* shared) {
    for (const auto& [from, row] : rows.entries()) {
      if (!row.isMap()) {
        add(row, {from, row.text(), {}, shared});
        continue;
      }
      row.allowKeys(factKeysAnd({"to", "roc"}));
      const bool hasOwnFacts = row.entries().size() > size_t(row.has("to") + row.has("roc"));
      add(row, {from, row["to"].text(), row["roc"].text(),
                hasOwnFacts ? &table_.facts_.emplace_back(withFactsOf(row, *shared)) : shared});
    }
  }

  void add(const Node& place, Row row) {
    if (row.from.empty()) place.fail("a row has no name");
    row = {keep(row.from), keep(row.to), keep(row.roc), row.facts};
    auto& earlier = seen_[{row.from, row.facts->kind == RowKind::Header}];
    for (const RowFacts* other : earlier) {
      if (!endsBeforeStartOf(*other, *row.facts) && !endsBeforeStartOf(*row.facts, *other)) {
        place.fail(cat("'", row.from, "' has two rows for the same release"));
      }
    }
    earlier.push_back(row.facts);
    table_.rows_.push_back(row);
  }

  Table table_;
  std::map<std::pair<std::string_view, bool>, std::vector<const RowFacts*>> seen_;
};

Table Table::fromDocument(const Node& document, std::string_view name) {
  return TableReader().read(document, name);
}

}  // namespace hipify
