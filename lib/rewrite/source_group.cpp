#include "rewrite/source_group.h"

#include "support/failure.h"
#include "support/file_access.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

Node checkedGroup(const Node& node) {
  node.allowKeys({"root", "select", "files", "named-files", "follow-links", "follow-includes",
                  "minds-others", "raw", "prevails", "skip-marker", "paths", "copies", "passes"});
  return node;
}

}  // namespace

SourceGroup::SourceGroup(const Node& node, const Settings& profile, const Dictionary& dictionary)
    : root(checkedGroup(node)["root"].text()),
      walks(node.has("select")),
      select(node["select"]),
      files(node["files"].texts()),
      takesNamedFiles(node["named-files"].flag()),
      followsLinks(node["follow-links"].flag()),
      followsIncludes(node["follow-includes"].flag()),
      mindsOthers(node["minds-others"].flag()),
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

}  // namespace hipify
