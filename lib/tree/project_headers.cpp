#include "tree/project_headers.h"

#include <algorithm>
#include <atomic>

#include "support/files.h"
#include "support/paths.h"
#include "tree/walk.h"

namespace hipify {
namespace {

// One file in a large folder, such as a home, is no reason to walk all that lies below.
constexpr size_t kMostFolders = 5'000;
constexpr ptrdiff_t kLevelsBelowSources = 3;

/// Empty past the limit, since part of a list would depend on the order of the walk.
PathList walkRoot(const Project& project, const Profile& profile) {
  std::atomic<size_t> folders = 0;
  Listing listing;
  walk(project.root, "", {[&](const std::string& folder) {
         return profile.mainGroup().select.mayMatchBelow(folder) &&
                joinPath(project.root, folder) != project.outputRoot && ++folders <= kMostFolders;
       }},
       listing);
  dropOutputsOfOtherRuns(project.root, listing);
  return folders > kMostFolders ? PathList() : std::move(listing.files);
}

std::vector<std::string> listForClang(const Project& project) {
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

void connectProject(Project& project, const Profile& profile, std::optional<PathList> walked) {
  project.platform = &profile.platform;
  project.mainGroup = &profile.mainGroup();
  project.levels = &profile.levels;
  project.followsGuesses = profile.inputs.files.empty();
  project.listFiles = [&project] { return listForClang(project); };

  IncludeResolver::Places places{project.root};
  for (const std::string& folder : profile.settings.includeDirs) {
    std::string real = realPath(folder);
    if (!profile.platform->isForeignFolder(real)) places.searchFolders.push_back(std::move(real));
  }
  for (const std::string& folder : profile.settings.headerFolders)
    places.likelyFolders.push_back(normalPath(joinPath(project.root, folder)));
  if (walked) {
    places.listFiles = [files = std::make_shared<PathList>(std::move(*walked))] {
      return std::move(*files);
    };
  } else if (profile.mainGroup().followsIncludes && !project.standalone) {
    places.listFiles = [&project, &profile] { return walkRoot(project, profile); };
  }
  project.includes = IncludeResolver(std::move(places));
}

}  // namespace hipify
