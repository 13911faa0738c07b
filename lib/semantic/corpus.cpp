#include "semantic/corpus.h"

#include <algorithm>
#include <set>

#include "rewrite/source_group.h"
#include "support/files.h"
#include "support/line_ends.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "tree/walk.h"

namespace hipify::semantic {
namespace {

// One file in a large folder, such as a home, is no reason to walk all that lies below.
constexpr ptrdiff_t kLevelsBelowSources = 3;

std::vector<std::string> listSearchable(const Project& project) {
  ptrdiff_t deepest = 0;
  for (const SourceFile& file : project.files.all())
    deepest = std::max(deepest, std::ranges::count(file.path, '/'));
  Listing listing;
  walk(project.root, "", {[&](const std::string& folder) {
         return !fileNameOf(folder).starts_with('.') &&
                std::ranges::count(folder, '/') < deepest + kLevelsBelowSources &&
                joinPath(project.root, folder) != project.outputRoot;
       }},
       listing);
  std::vector<std::string> paths = listing.files.all();
  for (std::string& path : paths) path = joinPath(project.root, path);
  return paths;
}

}  // namespace

bool mayBeCode(std::string_view path) {
  const std::string extension = lowerCase(extensionOf(path));
  return extension != ".txt" && extension != ".cmake" && extension != ".py";
}

Corpus readCorpus(const Project& project) {
  const std::vector<SourceFile> files = project.files.all();
  std::set<std::string> planned;
  for (const SourceFile& file : files) {
    if (mayBeCode(file.path)) planned.insert(file.source);
  }
  std::set<std::string> reached;
  for (const SourceFile& file : files) {
    if (!file.groups.back()->followsIncludes || reached.contains(file.source)) continue;
    const std::string& text = project.headers->get(file.source).text();
    for (const Header* header : project.headers->reachedFrom(file.source, text))
      reached.insert(header->source());
  }
  std::erase_if(reached, [&](auto& source) {
    return planned.contains(source) || project.outputOf(source).empty();
  });
  std::vector<std::string> sources(planned.begin(), planned.end());
  sources.insert(sources.end(), reached.begin(), reached.end());

  std::vector<Document> documents(sources.size());
  parallelFor(sources.size(), project.threads, [&](size_t i) {
    const std::string& text = project.headers->get(sources[i]).text();
    documents[i] = {realPath(sources[i]),
                    everyLineEndsInCrLf(text) ? replaceAll(text, "\r\n", "\n") : text};
  });
  // Links may give one file several names.
  std::set<std::string> seen;
  std::erase_if(documents, [&](const Document& one) { return !seen.insert(one.path).second; });
  return {project.root, std::move(documents), listSearchable(project)};
}

}  // namespace hipify::semantic
