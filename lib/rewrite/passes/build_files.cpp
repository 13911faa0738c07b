// Converts CMake files, Makefiles and setup.py: see lib/buildfiles. A variable may be set in one
// file and used in another, so the survey reads them all.

#include <algorithm>
#include <map>
#include <set>

#include "buildfiles/cmake/converter.h"
#include "buildfiles/make/converter.h"
#include "buildfiles/setup_script.h"
#include "rewrite/pass.h"
#include "rewrite/pipeline.h"
#include "support/failure.h"
#include "support/line_ends.h"

namespace hipify {
namespace {

using namespace buildfiles;
using TextsByPath = std::map<std::string, std::string>;

/// As the converters see it.
std::string withLineFeeds(std::string_view bytes) {
  return replaceAll(plainText(bytes), "\r\n", "\n");
}

/// A draft keeps the CRLFs of a file with mixed line ends. This leads from `withLineFeeds` back to
/// it.
class DraftOffsets {
 public:
  explicit DraftOffsets(std::string_view text) {
    for (size_t at = 0; (at = text.find("\r\n", at)) != npos; ++at)
      shortened_.push_back(at - shortened_.size());
  }
  size_t operator()(size_t at) const {
    return at + (std::ranges::lower_bound(shortened_, at) - shortened_.begin());
  }

 private:
  std::vector<size_t> shortened_;
};

struct Tree {
  Tree(const PassSetup& setup, PortFlags flags, Texts compilerMacros, const TextsByPath& cmakeFiles,
       const TextsByPath& makefiles, const std::vector<std::string_view>& templates)
      : port(setup.profile, setup.dictionary, std::move(flags), std::move(compilerMacros)),
        names(port),
        cmake(port, cmakeFiles, templates),
        make(port, makefiles) {}

  Port port;
  CMakeNames names;
  CMakeFacts cmake;
  MakeTree make;
};

class BuildFilesPass : public Pass {
 public:
  explicit BuildFilesPass(const PassSetup& setup)
      : setup_(setup),
        cmake_(setup.settings.required("cmake")),
        make_(setup.settings.required("make")),
        python_(setup.settings.required("python")) {
    setup.settings.allowKeys({"cmake", "make", "python"});
  }

  void survey(Project& project) override {
    TextsByPath cmakeFiles, makefiles;
    std::vector<std::string_view> templates;
    std::vector<size_t> own;
    const PortFlags flags = flagsFor(project);
    const Texts macros = compilerMacrosIn(project);
    uint64_t salt = mixHash(hashOf(join(flags.defines(), " ")), hashOf(join(macros, " ")));
    for (size_t index = 0; index < project.files.size(); ++index) {
      const SourceFile file = project.files[index];
      const bool isCMake = cmake_.matches(file.path), isMake = make_.matches(file.path);
      if (isCMake || isMake || python_.matches(file.path)) own.push_back(index);
      if (!isCMake && !isMake && !file.path.ends_with(".in")) continue;
      const std::string& text = project.headers->get(file.source).text();
      salt = mixHash(mixHash(salt, hashOf(file.path)), hashOf(text));
      if (isCMake || isMake) {
        (isCMake ? cmakeFiles : makefiles)[file.path] = withLineFeeds(text);
      } else {
        templates.push_back(text);
      }
    }
    tree_ = std::make_unique<Tree>(setup_, flags, macros, cmakeFiles, makefiles, templates);
    for (const size_t index : own) project.files.addSalt(index, salt);
  }

  void run(Draft& draft) const override {
    const std::string& path = draft.file().path;
    if (const size_t at = draft.text().find('\0'); at != npos)
      return draft.reject(at, "build-file", "a build file cannot hold a NUL byte");
    std::unique_ptr<Tree> lone;
    if (!tree_) {
      const TextsByPath texts = {{path, withLineFeeds(draft.text())}};
      lone = std::make_unique<Tree>(setup_, PortFlags(setup_.profile), Texts(), texts, texts,
                                    std::vector<std::string_view>());
    }
    apply(convert(draft, tree_ ? *tree_ : *lone), draft);
  }

 private:
  /// With the project's own switches, which only its sources tell.
  PortFlags flagsFor(Project& project) const {
    const Node& hints = (**project.platform)["macro-hints"];
    const Pipeline finder(Node::list({Node::map({{"pass", "vendor-branches"}})}), setup_.profile,
                          setup_.dictionary);
    PortFlags flags(setup_.profile);
    std::vector<std::vector<Finding>> found(project.files.size());
    project.forEachFile(
        [&](size_t index) {
          const SourceFile file = project.files[index];
          if (hints.isNull() || file.groups.back() != project.mainGroup) return;
          const std::string& bytes = project.headers->get(file.source).text();
          if (!containsAny(bytes, hints.texts())) return;
          const std::string text = plainText(bytes);
          Draft draft(text, file, project, {});
          finder.run(draft);
          found[index] = std::move(draft.findings());
        },
        [&](size_t index) { flags.addSwitches(found[index]); });
    return flags;
  }

  /// Those that nvcc defines for an option, and that the sources mention.
  Texts compilerMacrosIn(Project& project) const {
    const nvcc::OptionTable table(setup_.profile.target);
    Texts macros;
    for (const nvcc::Option& option : table.options()) {
      for (const std::string& macro : option.row["defines"].texts()) {
        for (size_t index = 0; index < project.files.size(); ++index) {
          const SourceFile file = project.files[index];
          if (file.groups.back() != project.mainGroup ||
              !contains(project.headers->get(file.source).text(), macro))
            continue;
          macros.push_back(macro);
          break;
        }
      }
    }
    return macros;
  }

  Changes convert(Draft& draft, const Tree& tree) const {
    const std::string& path = draft.file().path;
    const std::string text = replaceAll(draft.text(), "\r\n", "\n");
    Changes changes;
    if (cmake_.matches(path)) {
      const CMakeFile file(text);
      if (file.unclosed != npos) {
        // Other languages' templates may have this extension too.
        if (tree.port.has("cuda", text) || path.ends_with("CMakeLists.txt"))
          draft.reject(DraftOffsets(draft.text())(file.unclosed), "build-file",
                       "this command has no closing parenthesis");
        return {};
      }
      convertCMakeFile(
          file, {tree.port, tree.names, tree.cmake, changes, text, tree.cmake.concernsCuda(path),
                 tree.cmake.findsToolkitOnlyBelow(path)});
    } else if (make_.matches(path)) {
      changes =
          convertMakefile(text, tree.make.isIncluded(path), tree.make.factsOf(path), tree.port);
    } else if (python_.matches(path)) {
      const auto error = failureOf([&] { changes = convertSetupScript(text, tree.port); });
      if (error)
        changes.warn(LineIndex(text).startOf(std::max(error->line, 1U)), "setup.py",
                     "is not converted: " + error->message);
    } else {
      reportUnconverted(text, tree.port, changes);
    }
    return changes;
  }

  /// In a script, or a file of another build system, the first line that needs CUDA.
  static void reportUnconverted(std::string_view text, const Port& port, Changes& changes) {
    const LineIndex lines(text);
    for (unsigned number = 1; number <= lines.count(); ++number) {
      const std::string_view line = lines.line(number);
      if (trimmed(line).starts_with('#')) continue;
      for (const Word& word : splitShellWords(line, lines.startOf(number), "()[],=;`\"'").words) {
        if (!port.namesNvcc(word.text) && port.withNewExtensions(word.text) == word.text) continue;
        if (word.text == "cu") continue;
        return changes.warn(
            word.at, word.text,
            "stays, since this kind of file is not converted; change the file by hand");
      }
    }
  }

  static void apply(Changes changes, Draft& draft) {
    const DraftOffsets inDraft(draft.text());
    for (Changes::Edit& edit : changes.edits)
      draft.replace({inDraft(edit.range.begin), inDraft(edit.range.end)}, std::move(edit.text),
                    "build-files");
    std::ranges::stable_sort(changes.reports, {}, &Changes::Report::at);
    std::set<std::pair<unsigned, std::string>> said;
    for (const Changes::Report& report : changes.reports) {
      const size_t at = std::min(inDraft(report.at), draft.text().size());
      if (!said.emplace(draft.originalPosition(at).line,
                        report.predicate + (report.level == Level::Note ? "" : report.subject))
               .second)
        continue;
      draft.report(at, {.level = report.level,
                        .check = "build-file",
                        .message = cat('\'', report.subject, "' ", report.predicate),
                        .subject = report.subject,
                        .handled = report.level == Level::Note});
    }
  }

  PassSetup setup_;
  PathCondition cmake_;
  PathCondition make_;
  PathCondition python_;
  std::unique_ptr<Tree> tree_;
};

}  // namespace

std::unique_ptr<Pass> makeBuildFilesPass(const PassSetup& setup) {
  return std::make_unique<BuildFilesPass>(setup);
}

}  // namespace hipify
