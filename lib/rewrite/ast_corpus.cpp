#include "rewrite/ast_corpus.h"

#include <algorithm>
#include <set>

#include "rewrite/source_group.h"
#include "support/files.h"
#include "support/line_ends.h"
#include "support/parallel.h"
#include "support/paths.h"

namespace hipify {

bool mayBeCode(std::string_view path) {
  const std::string extension = lowerCase(extensionOf(path));
  return extension != ".txt" && extension != ".cmake" && extension != ".py";
}

ast::Corpus readCorpus(const Project& project) {
  const std::vector<SourceFile> files = project.files.all();
  std::set<std::string> planned;
  for (const SourceFile& file : files) {
    if (mayBeCode(file.path)) planned.insert(file.source);
  }
  std::vector<std::string> includers;
  for (const SourceFile& file : files) {
    if (file.groups.back()->followsIncludes) includers.push_back(file.source);
  }
  std::set<std::string> reached;
  for (const Header* header : project.headers->closureOf(includers)) {
    const std::string& source = header->source();
    if (!planned.contains(source) && mayBeCode(source) && !project.outputOf(source).empty())
      reached.insert(source);
  }

  std::vector<std::string> sources(planned.begin(), planned.end());
  sources.insert(sources.end(), reached.begin(), reached.end());

  std::vector<ast::Document> documents(sources.size());
  parallelFor(sources.size(), project.threads, [&](size_t i) {
    documents[i] = {realPath(sources[i]), plainText(project.headers->get(sources[i]).text())};
  });
  // Links may give one file several names.
  std::set<std::string> seen;
  std::erase_if(documents, [&](const ast::Document& one) { return !seen.insert(one.path).second; });
  return {project.root, std::move(documents), project.listFiles()};
}

}  // namespace hipify
