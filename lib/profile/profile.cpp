#include "profile/profile.h"

#include "adapters/adapters.h"
#include "mapping/table_files.h"
#include "profile/settings.h"
#include "support/build_id.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"

namespace hipify {
namespace {

std::vector<Table> userTables(const Node& settings, const std::vector<Rename>& renames) {
  std::vector<Table> tables;
  for (const std::string& path : settings["mappings"].texts()) {
    const Table& table = tables.emplace_back(Table::fromDocument(readTableDocument(path), path));
    if (!table.target().empty() && table.target() != settings["target"].text()) {
      fail(cat("this table is for target ", table.target(), ", not ", settings["target"].text()),
           path);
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

PathCondition wantedPaths(const Node& settings) {
  const Node include = conditionOfUserGlobs(settings["include"]);
  return PathCondition(Node::map({{"any", include.items().empty() ? Node::ofFlag(true) : include},
                                  {"not", conditionOfUserGlobs(settings["ignore"])}}));
}

Node checkedGroup(const Node& node) {
  node.allowKeys({"root", "select", "files", "named-files", "follow-links", "follow-includes",
                  "raw", "prevails", "skip-marker", "paths", "copies", "passes"});
  return node;
}

}  // namespace

SourceGroup::SourceGroup(const Node& node, const Node& profile, const Dictionary& dictionary)
    : root(checkedGroup(node)["root"].text()),
      walks(node.has("select")),
      select(node["select"]),
      files(node["files"].texts()),
      takesNamedFiles(node["named-files"].flag()),
      followsLinks(node["follow-links"].flag()),
      followsIncludes(node["follow-includes"].flag()),
      raw(node["raw"].flag()),
      prevails(node["prevails"].flag()),
      skipMarker(node["skip-marker"].text()),
      paths(node["paths"]),
      passes(node["passes"], profile, dictionary) {
  if (!root.empty()) {
    FileAccess::current().expectReadable(root);
    if (!isFolder(root)) fail("no such folder", root);
    root = realPath(root);
  }
  for (std::string& file : files) {
    file = normalPath(file);
    if (!staysInside(file)) node["files"].fail(cat("'", file, "' is outside the root"));
  }
  for (const auto& [to, from] : node["copies"].entries()) copies.emplace_back(from.text(), to);
}

Profile::Profile(const Options& options) : threads(options.jobs) {
  LoadedSettings loaded = loadSettings(options);
  inputs = std::move(loaded.inputs);
  settings = std::move(loaded.values);
  permissions = std::move(loaded.permissions);
  const AccessScope scope(permissions.files);
  dictionary = std::make_unique<Dictionary>(
      builtInTables(settings["tables"]), userTables(settings, options.renames),
      Dictionary::Choice{settings["release"].text(), settings["roc"].flag(),
                         settings["reverse"].flag()});
  for (const Node& group : settings["sources"].items())
    groups.emplace_back(group, settings, *dictionary);
  if (groups.empty()) fail("the profile has no 'sources'");
  wanted = wantedPaths(settings);
  ignored = PathCondition(conditionOfUserGlobs(settings["ignore"]));

  fingerprint = mixHash(hashOf(buildId()), settings.hash());
  for (const Table& table : dictionary->overrides())
    fingerprint = mixHash(fingerprint, hashOf(table.pack()));
}

}  // namespace hipify
