// The public view of the tables that a profile selects.

#include <set>

#include "adapters/adapters.h"
#include "hipify/mappings.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "tree/profile.h"

namespace hipify {
namespace {

const Row* rowInUse(const Dictionary& dictionary, std::string_view name, bool isHeader) {
  return isHeader ? dictionary.findHeader(name).row : dictionary.findName(name).row;
}

/// The rows that a profile has from a checkout. `selected` holds for some of its files.
template <typename Filter>
void addRowsOfPasses(const Profile& profile, const Filter& wanted, std::vector<Mapping>& mappings) {
  const RowFacts facts;
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const Node& group : profile.settings.sources.items()) {
    for (const Node& pass : group["passes"].items()) {
      if (pass["pass"].text() != "words") continue;
      for (const Node& table : pass["tables"].items()) {
        for (const auto& [from, to] : table.entries()) {
          if (!wanted(*profile.dictionary, Row{from, to.text(), {}, &facts}) ||
              !seen.emplace(from, to.text()).second)
            continue;
          mappings.push_back({.from = from,
                              .to = to.text(),
                              .target = profile.settings.target,
                              .table = "the profile's own",
                              .selected = true});
        }
      }
    }
  }
}

template <typename Filter>
std::vector<Mapping> collect(const Options& options, const Filter& wanted) {
  const Profile profile(options);
  const Dictionary& dictionary = *profile.dictionary;
  std::vector<Mapping> mappings;
  for (const auto* layer : {&dictionary.builtIn(), &dictionary.overrides()}) {
    for (const Table& table : *layer) {
      for (const Row& row : table.rows()) {
        if (!wanted(dictionary, row)) continue;
        const RowFacts& facts = *row.facts;
        const bool isHeader = facts.kind == RowKind::Header;
        const std::string_view key = dictionary.choice().reverse ? row.to : row.from;
        mappings.push_back(
            {std::string(row.from), std::string(row.to), std::string(row.roc), options.target,
             std::string(facts.library), std::string(facts.table), std::string(facts.added),
             std::string(facts.deprecated), std::string(facts.removed), std::string(facts.note),
             isHeader, facts.experimental,
             rowInUse(dictionary, key, isHeader) == &row && dictionary.isAvailable(row)});
      }
    }
  }
  addRowsOfPasses(profile, wanted, mappings);
  return mappings;
}

}  // namespace

Result<std::vector<Mapping>> listMappings(const Options& options) {
  return guarded(
      [&] { return collect(options, [](const Dictionary&, const Row&) { return true; }); });
}

Result<std::vector<Mapping>> lookup(std::string_view name, const Options& options) {
  return guarded([&] {
    return collect(options, [&](const Dictionary& dictionary, const Row& row) {
      const bool isPattern = row.facts->kind == RowKind::Header && contains(row.from, "*");
      return (dictionary.choice().reverse ? row.to : row.from) == name ||
             (isPattern && dictionary.findHeader(name).row == &row);
    });
  });
}

Result<size_t> validateMappings(const std::string& path) {
  return guarded([&] { return Table::fromDocument(readTableDocument(path), path).rows().size(); });
}

Result<std::string> importMappings(const std::string& path, const std::string& target) {
  return guarded([&] {
    const Node imported = readTableDocument(path);
    Table::fromDocument(imported, path);
    Node document = Node::map({{"version", "1"}});
    if (!target.empty()) document.set("target", target);
    for (const auto& [key, value] : imported.entries()) document.set(key, value);
    return toYaml(document);
  });
}

}  // namespace hipify
