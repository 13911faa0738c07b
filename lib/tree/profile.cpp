#include "tree/profile.h"

#include "adapters/adapters.h"
#include "mapping/table_files.h"
#include "support/build_id.h"
#include "support/failure.h"
#include "support/file_access.h"
#include "support/memo_file.h"
#include "support/text.h"
#include "tree/state.h"

namespace hipify {
namespace {

std::vector<Table> userTables(const Settings& settings, const std::vector<Rename>& renames) {
  std::vector<Table> tables;
  for (const std::string& path : settings.mappingFiles) {
    const Table& table = tables.emplace_back(Table::fromDocument(readTableDocument(path), path));
    if (!table.target().empty() && table.target() != settings.target) {
      fail(cat("this table is for target ", table.target(), ", not ", settings.target), path);
    }
  }
  Node names = Node::map();
  Node headers = Node::map();
  for (const Rename& rename : renames)
    (rename.header ? headers : names).add(rename.from, rename.to);
  if (!renames.empty()) {
    tables.push_back(
        Table::fromDocument(Node::map({{"names", names}, {"headers", headers}}), "<options>"));
  }
  return tables;
}

/// From the nodes, so that the message for a bad glob names its line.
PathCondition wantedPaths(const Settings& settings) {
  const Node include = conditionOfUserGlobs(settings.values["include"]);
  return PathCondition(Node::map({{"any", include.items().empty() ? Node::ofFlag(true) : include},
                                  {"not", conditionOfUserGlobs(settings.values["ignore"])}}));
}

}  // namespace

LoadedSettings loadSettings(const Options& options) { return loadSettings(options, runReader); }

Profile::Profile(const Options& options)
    : LoadedSettings(loadSettings(options)), threads(options.jobs) {
  const AccessScope scope(permissions.files);
  if (settings.outputPlace == OutputPlace::Beside)
    packedTables->keepAt(cachePathOf(inputs.root, "tables"));
  dictionary = std::make_unique<Dictionary>(
      builtInTables(settings.tables), userTables(settings, options.renames),
      Dictionary::Choice{settings.release, settings.roc, settings.reverse});
  levels = FindingLevels(settings.checks);
  for (const Node& group : settings.sources.items())
    groups.emplace_back(group, settings, *dictionary);
  if (groups.empty()) fail("the profile has no 'sources'");
  wanted = wantedPaths(settings);
  ignored = PathCondition(conditionOfUserGlobs(settings.values["ignore"]));

  fingerprint = mixHash(hashOf(buildId()), settings.values.hash());
  for (const Table& table : dictionary->overrides())
    fingerprint = mixHash(fingerprint, hashOf(table.pack()));
}

}  // namespace hipify
