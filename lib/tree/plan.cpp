#include "tree/plan.h"

#include <algorithm>

#include "hipify/translate.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "tree/other_files.h"
#include "tree/output_tree.h"
#include "tree/project_headers.h"
#include "tree/state.h"
#include "tree/translate_text.h"
#include "tree/walk.h"

namespace hipify {

Plan::Plan(const Profile& profile) : profile_(profile) {
  project_.root = project_.outputRoot = profile.inputs.root;
  project_.standalone = true;
  connectProject(project_, profile, std::nullopt);
  project_.outputOf = [](const std::string&) { return std::string(); };
}

Plan::Plan(const Profile& profile, const Options& options, std::string root, MemoFile* listings)
    : profile_(profile) {
  project_.root = std::move(root);
  project_.threads = profile.threads;
  placeOutputs(options);
  carriesOthers_ = profile.settings.buildFiles && profile.mainGroup().mindsOthers &&
                   project_.outputRoot != project_.root;
  PathList seen;
  uint64_t rulesHash = mixHash(profile.fingerprint, hashOf(project_.outputRoot));
  // To carry files over, the walk's questions look at the disk.
  for (const SourceGroup& group : profile.groups)
    addGroup(group, carriesOthers_ ? nullptr : listings, ++rulesHash, seen);
  const bool sawAll = profile.inputs.isWholeRoot() && profile.settings.include.empty();
  connectProject(project_, profile, sawAll ? std::optional(std::move(seen)) : std::nullopt);
  project_.outputOf = [this](const std::string& source) {
    const auto path = pathOfIncluded(source);
    return path ? outputFor(profile_.mainGroup(), *path) : std::string();
  };

  project_.draftAll = [this](const auto& inspect) {
    draftAll(project_, inspect, [this](auto& source, uint64_t salt) { addIncluded(source, salt); });
  };

  // By their texts, because the states of earlier runs hold this hash.
  const Node& settings = profile.settings.values;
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
  const Settings& settings = profile_.settings;
  inPlace_ = settings.inPlace;
  if (inPlace_ && !profile_.permissions.changesSources)
    fail("a hipify-cpp.yaml that was only found cannot have sources changed; give --in-place");
  if (inPlace_ && !options.output.empty()) fail("choose either -o or --in-place");
  project_.outputRoot = project_.root;
  writesBeside_ = settings.outputPlace == OutputPlace::Beside;
  if (writesBeside_) {
    inPlace_ = false;  // The profile's path rules say which files change in place.
    return;
  }
  if (inPlace_) return;
  const std::string output = options.output.empty() ? settings.defaultOutput : options.output;
  if (output.empty()) {
    project_.standalone = options.printIfNoOutput && profile_.inputs.files.size() == 1;
    if (!project_.standalone && !options.dryRun) fail(std::string(kNoOutputMessage));
    // A folder that never exists, so that the run finds nothing in its way.
    project_.outputRoot = joinPath(project_.root, cat(kStateFolderName, "/nowhere"));
    return;
  }
  // A setting may come with the checkout, whereas the user may have reasons to name a .git folder.
  expectNotReserved(relativePath(realPath(output), project_.root), output,
                    /*allowsGit=*/!options.output.empty());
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

bool Plan::wouldProduce(const std::string& source, const std::string& output) const {
  if (!isWithin(source, project_.root)) return false;
  const std::string path = relativePath(source, project_.root);
  return isNamed(path) && profile_.wanted.matches(path) &&
         std::ranges::any_of(profile_.groups, [&](const SourceGroup& group) {
           return group.root.empty() && group.walks && group.select.matches(path) &&
                  normalPath(outputFor(group, path)) == output;
         });
}

bool Plan::isInput(const std::string& path) const {
  // Where outputs go among the sources, a file at an output's path is that output or in its way.
  if (project_.outputRoot == project_.root || !isWithin(path, project_.root)) return false;
  const std::string relative = relativePath(path, project_.root);
  const Inputs& inputs = profile_.inputs;
  if (isWithin(project_.root, project_.outputRoot)) return isNamed(relative);
  return std::ranges::binary_search(inputs.files, relative) ||
         std::ranges::any_of(inputs.folders,
                             [&](const std::string& folder) { return isWithin(relative, folder); });
}

void Plan::addGroup(const SourceGroup& group, MemoFile* listings, uint64_t rulesHash,
                    PathList& seen) {
  const std::string& root = group.root.empty() ? project_.root : group.root;
  const Inputs& inputs = profile_.inputs;
  Listing listing;
  const WalkRules rules{
      [&](const std::string& folder) {
        return group.select.mayMatchBelow(folder) && profile_.wanted.mayMatchBelow(folder) &&
               joinPath(root, folder) != project_.outputRoot &&
               (!carriesOthers_ || !group.root.empty() || entersToCarry(folder));
      },
      (group.followsLinks || carriesOthers_) && !inPlace_,
      // Includes may name files that are not selected.
      [&](const std::string& file) { return group.followsIncludes || group.select.matches(file); },
      project_.threads, listings, rulesHash};
  if (group.walks && inputs.isWholeRoot()) walk(root, "", rules, listing);
  if (group.walks && group.root.empty()) {
    for (const std::string& folder : inputs.folders) walk(root, folder, rules, listing);
  }
  if (group.walks && root != project_.outputRoot) listing.outputRoots.emplace_back();
  dropOutputsOfOtherRuns(root, listing);
  problems_.insert(problems_.end(), listing.unreadable.begin(), listing.unreadable.end());

  const auto take = [&](const std::string& path) {
    if (profile_.wanted.matches(path))
      add({joinPath(root, path), path, outputFor(group, path), {&group}});
  };
  // A file that keeps its path goes first, and so keeps it if another would be renamed to it.
  std::vector<size_t> renamed;
  for (size_t index = 0; index < listing.files.size(); ++index) {
    const std::string path = listing.files[index];
    if (group.followsIncludes && !group.select.matches(path)) {
      if (group.mindsOthers && project_.outputRoot != project_.root) others_.add(path);
      continue;
    }
    if (group.followsIncludes && outputFor(group, path) != path) {
      renamed.push_back(index);
    } else {
      take(path);
    }
  }
  for (const size_t index : renamed) take(listing.files[index]);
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

bool Plan::entersToCarry(const std::string& folder) {
  const std::string real = realPath(joinPath(project_.root, folder));
  const bool isInside = isWithin(real, project_.root);
  if (isInside && (!isProjectFolder(real) || real == project_.outputRoot)) return false;
  const std::lock_guard lock(foldersMutex_);
  if (!profile_.ignored.matches(folder + '/'))
    (isInside ? folders_ : linksOutOfRoot_).insert(folder);
  return isInside;
}

std::vector<std::string> Plan::otherFiles() const {
  std::vector<std::string> paths = others_.all();
  std::erase_if(paths, [&](const std::string& path) {
    return project_.files.findOutput(path) || outputsLeftOut_.contains(path) ||
           !profile_.wanted.matches(path) || !isProjectFile(joinPath(project_.root, path));
  });
  return paths;
}

void Plan::addCarried(const std::string& path) {
  if (!carried_)
    carried_.emplace(Node::map({{"raw", Node::ofFlag(true)}}), profile_.settings,
                     *profile_.dictionary);
  add({joinPath(project_.root, path), path, path, {&*carried_}});
}

void Plan::addCopies(const SourceGroup& group) {
  for (const auto& [from, to] : group.copies) {
    const auto index = project_.files.findOutput(from);
    if (!index || !outputFileName_.empty()) continue;
    const SourceFile original = project_.files[*index];
    add({original.source, original.path, to, {&group}});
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

void Plan::addIncluded(const std::string& source, uint64_t salt) {
  const auto path = pathOfIncluded(source);
  if (!path) return;
  add({.source = source,
       .path = *path,
       .output = outputFor(profile_.mainGroup(), *path),
       .groups = {&profile_.mainGroup()},
       .salt = salt,
       .isIncluded = true});
}

void Plan::leaveOut(const std::function<bool(size_t)>& isLeftOut) {
  project_.files.eraseIf([&](size_t index) {
    if (!isLeftOut(index)) return false;
    outputsLeftOut_.insert(project_.files.outputOf(index));
    return true;
  });
}

void Plan::leaveOutOutputs(const Records& records) {
  if (records.empty()) return;
  leaveOut([&](size_t index) {
    const std::string source = project_.files.sourceOf(index);
    if (!isWithin(source, project_.outputRoot) ||
        records.kindOf(relativePath(source, project_.outputRoot)) != Record::Kind::Output)
      return false;
    const SourceFile file = project_.files[index];
    return writesBeside_ || file.inPlace ||
           !std::ranges::binary_search(profile_.inputs.files, file.path);
  });
}

void Plan::add(SourceFile file) {
  const bool isInside = staysInside(file.output);
  if (isInside && file.output != file.path) file.output = normalPath(file.output);
  if (!isInside || file.output.empty() || isWithin(file.output, kStateFolderName)) {
    fail(cat("its output, '", file.output, "', would be outside the output folder"), file.source);
  }
  if (outputsLeftOut_.contains(file.output)) return;
  file.inPlace = file.source == joinPath(project_.outputRoot, file.output);
  const auto index = project_.files.findOutput(file.output);
  if (!index) return project_.files.add(file);

  SourceFile earlier = project_.files[*index];
  const SourceGroup* group = file.groups[0];
  if (earlier.groups.back()->prevails && earlier.groups.back() != group) return;
  if (earlier.inPlace != file.inPlace) {
    // A file that lies at another's output is no source: it is that output, or in its way.
    if (!file.inPlace) project_.files.replace(*index, file);
  } else if (earlier.source != file.source) {
    const bool known = std::ranges::find(problems_, file.source, &Error::path) != problems_.end();
    if (!known)
      problems_.push_back(
          {cat("not written: ", earlier.path, " has the same output, ", file.output), file.source});
  } else if (earlier.groups.back() != group && earlier.inPlace && !group->followsIncludes) {
    earlier.groups.push_back(group);
    project_.files.replace(*index, earlier);
  }
}

}  // namespace hipify
