// For profiles that write beside the sources: a file gets a copy under a new name only if it
// changes or moves, and includes name the copies. So a header's change reaches all that include it.

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "profile/path_rules.h"
#include "rewrite/pipeline.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"

namespace hipify {
namespace {

struct Spelling {
  ByteRange range;  // Of the name, without its delimiters.
  std::string name;
  bool quoted;
};

/// Found by their exact spelling, in comments too, as PyTorch's script finds them.
std::vector<Spelling> findIncludes(std::string_view text,
                                   const std::vector<std::string>& openings) {
  std::vector<Spelling> found;
  for (const std::string& opening : openings) {
    const bool quoted = opening.ends_with('"');
    for (size_t at = 0; (at = findText(text, opening, at)) != npos;) {
      const size_t begin = at + opening.size();
      at = text.find_first_of(quoted ? "\"\n" : ">\n", begin);
      if (at == npos) break;
      if (text[at] != '\n')
        found.push_back({{begin, at}, std::string(text.substr(begin, at - begin)), quoted});
    }
  }
  return found;
}

std::string withRealFolder(std::string_view path) {
  return joinPath(realPath(folderOf(path)), fileNameOf(path));
}

struct Include {
  std::string name;
  bool quoted;
  std::string folder;  // In which the name was found.
  std::string source;
  bool followed;
};

struct Unit {
  std::string source;
  std::string copy;  // Relative to the root.
  bool isCopied = false;
  bool isOutput = false;  // Of an earlier run, or of another tool.
  std::vector<Include> includes;
  std::vector<Unit*> includers;
  std::string conflict;
};

class RenamedCopiesPass : public Pass {
 public:
  explicit RenamedCopiesPass(const PassSetup& setup)
      : settings_(setup.settings),
        openings_(settings_["openings"].texts()),
        paths_(settings_["paths"]),
        follows_(settings_["follows"]),
        followsOutside_(settings_["follows-outside"]),
        ignored_(conditionOfUserGlobs(setup.profile.ignore)),
        changes_(settings_["changes"], setup.profile, setup.dictionary),
        before_(settings_["before"], setup.profile, setup.dictionary) {
    settings_.allowKeys({"openings", "paths", "changes", "before", "marker", "search-folders",
                         "foreign-folders", "follows", "follows-outside"});
  }

  void prepare() const override {
    changes_.prepare();
    before_.prepare();
  }

  void survey(Project& project) override {
    if (project.files.empty()) return;
    root_ = project.root;
    findSearchFolders();
    for (const SourceFile& file : project.files.all()) add(withRealFolder(file.source));
    readAll(project);
    spreadChanges();
    replan(project);
    before_.survey(project);
  }

  void run(Draft& draft) const override {
    const auto found = unitBySource_.find(draft.file().source);
    if (found == unitBySource_.end()) return before_.run(draft);
    const Unit& unit = *found->second;
    if (!unit.conflict.empty()) return draft.reject(0, "file", unit.conflict);
    if (!unit.isCopied) return draft.keep({0, draft.text().size()});
    before_.run(draft);
    for (const Spelling& spelling : findIncludes(draft.text(), openings_)) {
      const auto include = std::ranges::find_if(unit.includes, [&](const Include& known) {
        return known.name == spelling.name && known.quoted == spelling.quoted;
      });
      if (include == unit.includes.end()) continue;
      const std::string name = newSpelling(unit, *include);
      const ByteRange delimited{spelling.range.begin - 1, spelling.range.end + 1};
      if (name != draft.text().substr(delimited.begin, delimited.end - delimited.begin))
        draft.replace(delimited, name, "includes");
    }
  }

 private:
  void findSearchFolders() {
    const std::vector<std::string> signs = settings_["foreign-folders"].texts();
    for (const std::string& name : settings_["search-folders"].texts()) {
      const std::string folder = normalPath(joinPath(root_, name));
      const auto isThere = [&](const std::string& sign) { return isFile(joinPath(folder, sign)); };
      if (isWithin(realPath(folder), root_) || std::ranges::none_of(signs, isThere))
        searchFolders_.push_back(folder);
    }
  }

  Unit& add(const std::string& source) {
    Unit*& unit = unitBySource_[source];
    if (unit != nullptr) return *unit;
    const std::string path = relativePath(source, root_);
    std::string copy = paths_.apply(path);
    if (!isWithin(source, root_))
      copy = joinPath(kExternalFolder, paths_.apply(path.substr(path.rfind("../") + 3)));
    unit = &units_.emplace_back(Unit{source, std::move(copy)});
    return *unit;
  }

  /// Each wave may bring in headers that the last one includes.
  void readAll(const Project& project) {
    for (size_t begin = 0; begin < units_.size();) {
      const size_t end = units_.size();
      parallelFor(end - begin, project.threads,
                  [&](size_t index) { read(units_[begin + index], project); });
      for (; begin < end; ++begin) {
        for (const Include& include : units_[begin].includes) {
          if (include.followed) add(include.source).includers.push_back(&units_[begin]);
        }
      }
    }
  }

  void read(Unit& unit, const Project& project) const {
    const std::string& text = project.headers->get(unit.source).text();
    unit.isOutput = text.starts_with(settings_["marker"].text());
    if (unit.isOutput) return;
    const SourceFile file{unit.source, relativePath(unit.source, root_), unit.copy};
    Draft draft(text, file, project, {});
    changes_.run(draft);
    const bool moves = isWithin(unit.source, root_) && folderOf(unit.copy) != folderOf(file.path);
    unit.isCopied = moves || draft.isRejected() || draft.text() != text;
    for (const Spelling& spelling : findIncludes(draft.text(), openings_)) {
      if (auto include = resolve(unit, spelling)) unit.includes.push_back(std::move(*include));
    }
  }

  std::optional<Include> resolve(const Unit& includer, const Spelling& spelling) const {
    std::vector<std::string> folders = searchFolders_;
    if (spelling.quoted) folders.emplace(folders.begin(), folderOf(includer.source));
    for (const std::string& folder : folders) {
      const std::string path = joinPath(folder, spelling.name);
      if (!isFile(path)) continue;
      const std::string source = withRealFolder(path);
      return Include{spelling.name, spelling.quoted, realPath(folder), source,
                     !spelling.name.starts_with('/') && isFollowed(normalPath(path), source)};
    }
    return std::nullopt;
  }

  /// A path that leads through a link is judged as it is spelled.
  bool isFollowed(const std::string& spelled, const std::string& source) const {
    const std::string& judged = isWithin(spelled, root_) ? spelled : source;
    if (!isWithin(judged, root_)) return followsOutside_.matches(judged);
    const std::string path = relativePath(judged, root_);
    return follows_.matches(path) && !ignored_.matches(path);
  }

  /// A file stays only if all that it includes stay. Headers that include each other are all
  /// copied, as by PyTorch's script.
  void spreadChanges() {
    std::unordered_map<const Unit*, size_t> undecided;
    std::vector<Unit*> staying;
    for (Unit& unit : units_) {
      const bool changes = unit.isCopied || std::ranges::any_of(unit.includes, isRoundabout);
      unit.isCopied = true;
      undecided[&unit] = std::ranges::count(unit.includes, true, &Include::followed) + changes;
      if (undecided[&unit] == 0) staying.push_back(&unit);
    }
    while (!staying.empty()) {
      Unit& unit = *staying.back();
      staying.pop_back();
      unit.isCopied = false;
      for (Unit* includer : unit.includers) {
        if (--undecided[includer] == 0) staying.push_back(includer);
      }
    }
  }

  /// The script shortens names such as `./x.h`, which is a change like any other.
  static bool isRoundabout(const Include& include) {
    return include.followed && shortened(include) != include.name;
  }

  static std::string shortened(const Include& include) {
    const std::string path = normalPath(joinPath(include.folder, include.name));
    return withRealFolder(path) == include.source ? relativePath(path, include.folder)
                                                  : include.name;
  }

  /// With its delimiters.
  std::string newSpelling(const Unit& includer, const Include& include) const {
    const Unit* header = include.followed ? unitBySource_.at(include.source) : nullptr;
    const bool isCopied = header != nullptr && header->isCopied;
    const std::string target = isCopied ? joinPath(root_, header->copy) : include.source;
    const bool leavesOriginal =
        !isWithin(includer.source, root_) && include.folder == folderOf(includer.source);
    if (leavesOriginal || (isCopied && !isWithin(header->source, root_)))
      return cat('"', relativePath(target, folderOf(joinPath(root_, includer.copy))), '"');
    std::string name = include.name;
    if (include.followed)
      name = isCopied ? relativePath(target, include.folder) : shortened(include);
    return include.quoted ? cat('"', name, '"') : cat('<', name, '>');
  }

  void replan(Project& project) {
    std::unordered_map<std::string, const Unit*> ownerOfCopy;
    for (Unit& unit : units_) {
      if (!unit.isCopied) continue;
      const auto [owner, isNew] = ownerOfCopy.try_emplace(unit.copy, &unit);
      if (isNew) continue;
      unit.conflict = cat("not written: ", relativePath(owner->second->source, root_),
                          " has the same output, ", unit.copy);
    }
    const std::vector<const SourceGroup*> groups = project.files[0].groups;
    project.files = {};
    for (const Unit& unit : units_) {
      const std::string path = relativePath(unit.source, root_);
      // A file that lies where a copy goes is the business of that copy.
      if (!unit.isCopied && (!isWithin(unit.source, root_) || ownerOfCopy.contains(path))) continue;
      const bool stays = !unit.isCopied || !unit.conflict.empty();
      uint64_t salt = hashOf(unit.conflict);
      for (const Include& include : unit.includes)
        salt = mixHash(salt, hashOf(newSpelling(unit, include)));
      project.files.add({unit.source, path, stays ? path : unit.copy, groups, stays, salt});
    }
  }

  const Node& settings_;
  std::vector<std::string> openings_;
  PathRules paths_;
  PathCondition follows_;
  PathCondition followsOutside_;
  PathCondition ignored_;
  Pipeline changes_;  // Says whether a file changes by itself.
  Pipeline before_;   // Runs before includes are rewritten, and is surveyed with the final plan.
  std::string root_;
  std::vector<std::string> searchFolders_;
  std::deque<Unit> units_;
  std::unordered_map<std::string, Unit*> unitBySource_;
};

}  // namespace

std::unique_ptr<Pass> makeRenamedCopiesPass(const PassSetup& setup) {
  return std::make_unique<RenamedCopiesPass>(setup);
}

}  // namespace hipify
