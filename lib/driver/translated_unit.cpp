#include "driver/translated_unit.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "driver/host_uses.h"
#include "driver/line_marks.h"
#include "support/built_in.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "tree/dependencies.h"
#include "tree/translate_text.h"

namespace hipify::driver {
namespace {

/// The compiler searches these after the folders of -I.
Words foldersFromEnvironment() {
  Words folders;
  for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
    const std::string list = environmentVariable(variable);
    for (const llvm::StringRef folder : llvm::split(list, ':')) {
      if (!folder.empty()) folders.push_back(folder.str());
    }
  }
  return folders;
}

/// LLVM takes bytes that are not UTF-8 only between double quotes, and only unescaped.
std::string inYaml(std::string_view path) {
  return cat('"', replaceAll(replaceAll(path, "\\", "\\\\"), "\"", "\\\""), '"');
}

Options withFlags(Options options, const CompileFlags& flags) {
  for (const std::string& flag : flags.macros) {
    const std::string macro = flag.substr(2);
    const auto isSame = [&](std::string_view other) {
      return other.substr(0, other.find_first_of("=(")) ==
             macro.substr(0, macro.find_first_of("=("));
    };
    llvm::erase_if(options.defines, isSame);
    llvm::erase_if(options.undefines, isSame);
    (flag.starts_with("-D") ? options.defines : options.undefines).push_back(macro);
  }
  options.includeDirs = flags.includeDirs;
  llvm::append_range(options.includeDirs, flags.systemIncludeDirs);
  return options;
}

}  // namespace

TranslatedUnit::TranslatedUnit(Options options, const Invocation::Input& source,
                               const CompileFlags& flags, const Words& moreFiles)
    : profile_(withFlags(std::move(options), flags)), plan_(profile_), source_(source) {
  preparePasses(profile_);
  IncludeResolver::Places places;
  const auto search = [&](const Words& folders) {
    for (const std::string& folder : folders) {
      if (!isFolder(folder) || profile_.platform->isForeignFolder(realPath(folder))) continue;
      searchFolders_.push_back(folder);
      places.searchFolders.push_back(realPath(folder));
    }
  };
  search(flags.includeDirs);
  search(foldersFromEnvironment());
  firstSystemFolder_ = searchFolders_.size();
  search(flags.systemIncludeDirs);

  // The command says where headers are, so nothing is guessed.
  Project& project = plan_.project();
  project.includes = IncludeResolver(std::move(places));
  project.standalone = false;
  project.root = project.outputRoot = "/";
  openHeaders(project, [](const std::string& path) { return readFile(path); });

  addFile(source.text, /*isSystem=*/false);
  for (const std::string& name : flags.forcedIncludes) addInclude("", {name, true}, false);
  for (const std::string& path : moreFiles) addFile(path, /*isSystem=*/true);
  if (settings().repair || settings().ast) survey();
  translateFiles();
}

void TranslatedUnit::addFile(const std::string& path, bool isSystem) {
  static const RE2 kComputed(R"((?m)^[ \t]*#[ \t]*(include|import)[ \t]*[^ \t<"])", RE2::Latin1);
  if (!isFile(path)) return;
  const auto [entry, isNew] = files_.try_emplace(realPath(path));
  File& file = entry->second;
  if (isNew) {
    file = {.shownPath = path, .original = readFile(path), .isSystem = isSystem};
    hasComputedIncludes_ |= partialMatch(withoutByteOrderMark(file.original), kComputed);
    if (!isSystem) projectFiles_.push_back(path);
  }
  // Past the limit, links lead in a circle.
  if (file.spellings.size() > kMaxNesting || !file.spellings.insert(absolutePath(path)).second)
    return;
  for (const IncludeName& include : scanIncludes(withoutByteOrderMark(file.original)))
    addInclude(folderOf(path), include, isSystem);
}

void TranslatedUnit::addInclude(std::string_view includerFolder, const IncludeName& include,
                                bool isSystem) {
  if (include.name.find('\0') != npos) return;
  const std::string beside = joinPath(includerFolder, include.name);
  if ((include.quoted || include.name.starts_with('/')) && isFile(beside))
    return addFile(beside, isSystem);
  for (size_t index = 0; index < searchFolders_.size(); ++index) {
    const std::string path = joinPath(searchFolders_[index], include.name);
    if (isFile(path)) return addFile(path, isSystem || index >= firstSystemFolder_);
  }
}

SourceFile TranslatedUnit::sourceFileOf(const std::string& path) const {
  SourceFile file{.source = path,
                  .path = shortPath(path, profile_.inputs.root),
                  .output = path.substr(1),
                  .groups = {&profile_.mainGroup()}};
  const bool isUnit = path == realPath(source_.text);
  if (isUnit && source_.language == Invocation::Language::Cuda && extensionOf(path) != ".cu")
    file.path += ".cu";
  file.isIncluded = !isUnit;
  return file;
}

void TranslatedUnit::survey() {
  Project& project = plan_.project();
  for (const auto& entry : files_) {
    const SourceFile file = sourceFileOf(entry.first);
    if (!profile_.ignored.matches(file.path)) project.files.add(file);
  }
  project.listFiles = [] { return Words(); };
  project.draftAll = [&project](const std::function<void(Draft&)>& inspect) {
    draftAll(project, inspect, [](const std::string&, uint64_t) {});
  };
  profile_.groups.back().passes.survey(project);
}

void TranslatedUnit::translateFiles() {
  for (auto& [path, file] : files_) {
    const SourceFile source = sourceFileOf(path);
    if (profile_.ignored.matches(source.path)) {
      file.translation.text = file.original;
      continue;
    }
    Requirements requirements;
    file.translation =
        translateText(file.original, source, plan_.project(), {.recordEdits = true}, requirements);
    // Through a link, a relative path would not lead to the root, so they are searched for instead.
    for (const std::string& name : requirements.supportFiles) {
      std::string& text = file.translation.text;
      text = replaceAll(text, cat('"', relativePath(name, folderOf(source.output)), '"'),
                        cat('<', name, '>'));
      addSupportFile(name, findBuiltInFile("support/" + name)->bytes);
    }
    for (Finding finding : file.translation.findings) {
      finding.path = file.shownPath;
      findings_.push_back(std::move(finding));
    }
  }
}

Words TranslatedUnit::translateMacroFlags(const Words& flags) {
  Words translated;
  for (const std::string& given : flags) {
    const std::string flag = withValueTranslated(given);
    translated.push_back(flag);
    const std::string name = llvm::StringRef(flag).substr(2).take_while(isWordByte).str();
    const std::string_view renamed = profile_.dictionary->findName(name).to;
    if (!renamed.empty() && renamed != name && llvm::all_of(renamed, isWordByte))
      translated.push_back(cat(flag.substr(0, 2), renamed, flag.substr(2 + name.size())));
  }
  return translated;
}

std::string TranslatedUnit::withValueTranslated(const std::string& flag) {
  static const RE2 kMayNameCuda("(?i)=.*(cu|nv)", RE2::Latin1);
  constexpr std::string_view kStart = "#define HIPIFY_VALUE ";
  if (!partialMatch(flag, kMayNameCuda)) return flag;
  const size_t value = flag.find('=') + 1;
  Requirements unused;
  const std::string text =
      translateText(cat(kStart, flag.substr(value), '\n'), sourceFileOf("/command-line.h"),
                    plan_.project(), {}, unused)
          .text;
  return flag.substr(0, value) +
         std::string(trimmed(text.substr(text.find(kStart) + kStart.size())));
}

uint64_t TranslatedUnit::hash() const {
  uint64_t hash = 0;
  for (const auto& [path, file] : files_)
    hash = mixHash(mixHash(hash, hashOf(file.translation.text)), file.spellings.size());
  return hash;
}

std::string TranslatedUnit::addSupportFile(const std::string& name, std::string_view text) {
  return supportFiles_.try_emplace(joinPath(kSupportFolder, name), text).first->first;
}

Words TranslatedUnit::writeOverlay(const std::string& folder, bool isRelocatable) const {
  makeFolders(folder);
  std::string entries;
  size_t count = 0;
  const auto show = [&](std::string_view text, const std::set<std::string>& names) {
    const std::string path = joinPath(folder, cat(count++));
    writeAtomically(path, text);
    for (const std::string& name : names)
      entries +=
          cat("{type: file, name: ", inYaml(name), ", external-contents: ", inYaml(path), "},\n");
  };
  for (const auto& [path, file] : files_) {
    std::string text = file.translation.text;
    if (text != file.original) text = withLineMarks(file.translation);
    if (isRelocatable) text = withEarlyHostUses(text);
    if (text != file.original) show(text, file.spellings);
  }
  for (const auto& [path, text] : supportFiles_) show(text, {path});
  const std::string overlay = joinPath(folder, "overlay.yaml");
  writeAtomically(overlay,
                  cat("{version: 0, use-external-names: false, roots: [\n", entries, "]}\n"));
  return {"-ivfsoverlay" + overlay, cat("-isystem", kSupportFolder)};
}

}  // namespace hipify::driver
