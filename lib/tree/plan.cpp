#include "tree/plan.h"

#include <algorithm>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "tree/state.h"
#include "tree/walk.h"

namespace hipify {
namespace {

/// Where included files from outside the root go, so that nothing is written outside the output.
constexpr std::string_view kExternalFolder = "_external";

bool isSourceExtension(std::string_view extension) {
  for (const char* known : {".hip", ".mu", ".muh", ".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h",
                            ".hh", ".hpp", ".hxx", ".inl"}) {
    if (lowerCase(extension) == known) return true;
  }
  return false;
}

/// Whether `-o` names a file rather than a folder.
bool outputNamesFile(const Options& options) {
  return options.paths.size() == 1 && !isFolder(options.paths[0]) &&
         isSourceExtension(extensionOf(options.output)) && !isFolder(options.output);
}

}  // namespace

Plan::Plan(const Profile& profile) : profile_(profile) {
  project_.root = project_.outputRoot = profile.inputs.root;
  project_.standalone = true;
  project_.includes = IncludeResolver(project_.root, profile.settings["include-dirs"].texts(), {});
  project_.outputOf = [](const std::string&) { return std::string(); };
}

Plan::Plan(const Profile& profile, const Options& options, std::string root) : profile_(profile) {
  project_.root = std::move(root);
  project_.threads = options.jobs;
  placeOutputs(options);
  std::vector<std::string> seen;
  for (const SourceGroup& group : profile.groups) addGroup(group, seen);
  project_.includes =
      IncludeResolver(project_.root, profile.settings["include-dirs"].texts(), seen);
  project_.outputOf = [this](const std::string& source) {
    const auto path = pathOfIncluded(source);
    return path ? outputFor(profile_.mainGroup(), *path) : std::string();
  };

  const Node& settings = profile.settings;
  scope_ = Node::list({relativePath(project_.root, project_.outputRoot), profile.inputs.files,
                       profile.inputs.folders, outputFileName_, options.project, settings["target"],
                       settings["include"], settings["ignore"], settings["out-of-place-only"],
                       settings["extra-include-dirs"], settings["in-place"], settings["scope"]})
               .hash();
}

std::string Plan::outputRootOf(const Profile& profile, const Options& options, std::string root) {
  Plan plan(profile);
  plan.project_.root = std::move(root);
  plan.placeOutputs(options);
  return plan.project_.outputRoot;
}

void Plan::placeOutputs(const Options& options) {
  const Node& settings = profile_.settings;
  inPlace_ = settings["in-place"].flag();
  if (inPlace_ && !options.output.empty()) fail("choose either -o or --in-place");
  project_.outputRoot = project_.root;
  if (settings["output-place"].choice({"mirror", "beside"}) == 1) {
    inPlace_ = false;  // The profile's path rules say which files change in place.
    return;
  }
  if (inPlace_) return;
  const std::string output =
      options.output.empty() ? settings["default-output"].text() : options.output;
  if (output.empty()) {
    project_.standalone = options.printIfNoOutput && profile_.inputs.files.size() == 1;
    if (!project_.standalone && !options.dryRun) fail("say where to write: -o DIR or --in-place");
    // A folder that never exists, so that the run finds nothing in its way.
    project_.outputRoot = joinPath(project_.root, cat(kStateFolderName, "/nowhere"));
    return;
  }
  if (outputNamesFile(options)) {
    outputFileName_ = fileNameOf(output);
    project_.outputRoot = realPath(joinPath(folderOf(output), "."));
    return;
  }
  project_.outputRoot = realPath(output);
  if (isFile(project_.outputRoot)) fail("the output must be a folder", output);
  if (project_.outputRoot == project_.root && profile_.inputs.files.empty()) {
    fail("the output folder is the input folder; use --in-place", output);
  }
}

bool Plan::isNamed(const std::string& path) const {
  const Inputs& inputs = profile_.inputs;
  return inputs.isWholeRoot() || std::ranges::binary_search(inputs.files, path) ||
         std::ranges::any_of(inputs.folders,
                             [&](const std::string& folder) { return isWithin(path, folder); });
}

void Plan::addGroup(const SourceGroup& group, std::vector<std::string>& seen) {
  const std::string& root = group.root.empty() ? project_.root : group.root;
  const Inputs& inputs = profile_.inputs;
  Listing listing;
  const WalkRules rules{
      [&](const std::string& folder) {
        return group.select.mayMatchBelow(folder) && profile_.wanted.mayMatchBelow(folder) &&
               joinPath(root, folder) != project_.outputRoot;
      },
      group.followsLinks && !inPlace_,
      // Includes may name files that are not selected.
      [&](const std::string& file) { return group.followsIncludes || group.select.matches(file); },
      project_.threads};
  if (group.walks && inputs.isWholeRoot()) walk(root, "", rules, listing);
  if (group.walks && group.root.empty()) {
    for (const std::string& folder : inputs.folders) walk(root, folder, rules, listing);
  }
  dropOutputsOfOtherRuns(root, listing);
  problems_.insert(problems_.end(), listing.unreadable.begin(), listing.unreadable.end());

  const auto take = [&](const std::string& path) {
    if (profile_.wanted.matches(path))
      add(group, joinPath(root, path), path, outputFor(group, path));
  };
  // A file that keeps its path goes first, and so keeps it if another would be renamed to it.
  std::vector<const std::string*> renamed;
  for (const std::string& path : listing.files) {
    if (group.followsIncludes && !group.select.matches(path)) continue;
    if (group.followsIncludes && outputFor(group, path) != path) {
      renamed.push_back(&path);
    } else {
      take(path);
    }
  }
  for (const std::string* path : renamed) take(*path);
  for (const std::string& path : inputs.files) {
    const bool taken = group.takesNamedFiles || (group.walks && group.select.matches(path));
    if (taken && group.root.empty()) take(path);
  }
  for (const std::string& path : group.files) {
    if (isNamed(path)) take(path);
  }
  addCopies(group);
  if (group.followsIncludes) seen = std::move(listing.files);
}

void Plan::addCopies(const SourceGroup& group) {
  for (const auto& [from, to] : group.copies) {
    const auto found = fileByOutput_.find(from);
    if (found == fileByOutput_.end()) continue;
    const SourceFile& original = project_.files[found->second];
    add(group, original.source, original.path, to);
  }
}

std::string Plan::outputFor(const SourceGroup& group, const std::string& path) const {
  if (!outputFileName_.empty()) return outputFileName_;
  return inPlace_ ? path : group.paths.apply(path);
}

std::optional<std::string> Plan::pathOfIncluded(const std::string& source) const {
  const bool isOutput = project_.outputRoot != project_.root &&
                        isWithin(source, project_.outputRoot) &&
                        !isWithin(project_.root, project_.outputRoot);
  if (!outputFileName_.empty() || project_.standalone || isOutput) return std::nullopt;
  if (isWithin(source, project_.root)) {
    std::string path = relativePath(source, project_.root);
    return profile_.ignored.matches(path) ? std::nullopt : std::optional(std::move(path));
  }
  if (project_.outputRoot == project_.root) return std::nullopt;
  const std::string path = relativePath(source, project_.root);
  return joinPath(kExternalFolder, path.substr(path.rfind("../") + 3));
}

void Plan::addIncluded(const std::string& source) {
  if (const auto path = pathOfIncluded(source)) {
    add(profile_.mainGroup(), source, *path, outputFor(profile_.mainGroup(), *path));
  }
}

void Plan::leaveOut(const std::function<bool(const SourceFile&)>& isLeftOut) {
  if (std::erase_if(project_.files, isLeftOut) == 0) return;
  for (auto& entry : fileByOutput_) entry.second = kNowhere;
  for (size_t index = 0; index < project_.files.size(); ++index)
    fileByOutput_[project_.files[index].output] = index;
}

void Plan::add(const SourceGroup& group, std::string source, std::string path, std::string output) {
  const bool isInside = staysInside(output);
  if (isInside) output = normalPath(output);
  if (!isInside || output.empty() || isWithin(output, kStateFolderName)) {
    fail(cat("its output, '", output, "', would be outside the output folder"), source);
  }
  const auto [entry, isNew] = fileByOutput_.try_emplace(output, project_.files.size());
  const bool inPlace = source == joinPath(project_.outputRoot, output);
  if (isNew) {
    project_.files.push_back(
        {std::move(source), std::move(path), std::move(output), {&group}, inPlace});
    return;
  }
  if (entry->second == kNowhere) return;
  SourceFile& earlier = project_.files[entry->second];
  if (earlier.groups.back()->prevails && earlier.groups.back() != &group) return;
  if (earlier.inPlace != inPlace) {
    // A file that lies at another's output is no source: it is that output, or in its way.
    if (!inPlace) earlier = {std::move(source), std::move(path), std::move(output), {&group}};
  } else if (earlier.source != source) {
    const bool known = std::ranges::find(problems_, source, &Error::path) != problems_.end();
    if (!known)
      problems_.push_back(
          {cat("not written: ", earlier.path, " has the same output, ", output), source});
  } else if (earlier.groups.back() != &group && earlier.inPlace && !group.followsIncludes) {
    earlier.groups.push_back(&group);
  }
}

}  // namespace hipify
