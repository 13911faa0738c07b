// Random sequences of what users do. No step of the program may lose the only copy of anything,
// and what earlier runs left behind must not change the result of a later one.

#include <algorithm>
#include <filesystem>
#include <map>
#include <random>
#include <set>

#include "support/paths.h"
#include "tree/tree_test.h"

namespace hipify::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kProfile = R"(
settings: {word: hip}
tables: []
sources:
  - select: {ends-with: [.cu, .h]}
    named-files: true
    follow-includes: true
    paths: [{in: extension, replace: {.cu: .hip}}]
    passes: [{pass: includes}, {pass: text, rules: [{find: cuda, replace: $word}]}]
)";

const std::vector<std::string> kSourceFolders = {"p", "p", "p/sub", "p/p", "q"};
const std::vector<std::string> kOutputFolders = {"out", "out", "out/sub", "p/out", "q", "p", ""};
const std::vector<std::string> kNames = {"a.cu", "b.cu", "u.h", "v.h", "k.inc"};

/// Each text that the user writes starts with a line of its own, which translation keeps.
std::string versionOf(const std::string& bytes) { return bytes.substr(0, bytes.find('\n')); }

struct Command {
  std::vector<std::string> paths;
  std::string output;  ///< Not used in place.
  std::string word;
  bool inPlace;
  bool force;

  Options in(const Scratch& tree) const {
    Options options{.target = "rocm", .profileYaml = std::string(kProfile)};
    for (const std::string& path : paths) options.paths.push_back(tree.path(path));
    options.output = inPlace ? "" : tree.path(output);
    options.settings["word"] = word;
    options.inPlace = inPlace;
    options.force = force;
    return options;
  }
  std::string selection() const {
    return cat(join(paths, " "), inPlace ? " --in-place" : " -o ./" + output);
  }
};

class User {
 public:
  explicit User(unsigned seed) : chance_(seed) {
    for (int count = 0; count < 8; ++count) create();
  }

  void act() {
    const unsigned choice = chance_() % 22;
    if (choice < 2 || tree_.files().empty()) return create();
    if (choice < 5) return edit();
    if (choice < 8) return removeFile();
    if (choice < 9) return moveFile();
    if (choice < 10) return moveFolder();
    if (choice < 12) return clean();
    if (choice < 14) return copyFile();
    translate();
  }

  const std::string& history() const { return history_; }
  size_t outputsCompared = 0;
  size_t orphansRemoved = 0;

 private:
  struct Output {
    std::string source, bytes, command;
  };

  template <typename Items>
  auto any(const Items& items) {
    return *std::next(items.begin(), long(chance_() % items.size()));
  }
  bool oneIn(unsigned count) { return chance_() % count == 0; }
  std::string inTree(const std::string& path) const { return relativePath(path, tree_.path()); }

  void forget(const std::string& path) {
    if (tree_.exists(path)) written_.erase(tree_.read(path));
  }

  void save(const std::string& path, const std::string& body) {
    forget(path);
    const std::string bytes = cat("// ", ++versions_, '\n', body);
    history_ += cat("write ", path, ' ', versions_, '\n');
    tree_.write(path, bytes);
    written_.insert(bytes);
    textOf_[versionOf(bytes)] = bytes;
  }

  void create() {
    std::string body = oneIn(3) ? "plain\n" : "cuda\n";
    if (oneIn(2)) body += cat("#include \"", oneIn(2) ? "k.inc" : "u.h", "\"\n");
    const std::string folder = any(kSourceFolders);
    save(joinPath(folder, any(kNames)), body);
  }

  void edit() {
    const auto [path, bytes] = any(tree_.files());
    save(path, oneIn(2) ? bytes + "cuda\n" : "cuda\n");
  }

  /// To where its translation may go, which may be the same text.
  void copyFile() {
    const auto [from, bytes] = any(tree_.files());
    const std::string to = joinPath(any(kOutputFolders), fileNameOf(from));
    if (!written_.contains(bytes) || tree_.exists(to) || outputs_.contains(to)) return;
    history_ += cat("cp ", from, ' ', to, '\n');
    tree_.write(to, bytes);
    copies_[to] = bytes;
  }

  void removeFile() {
    const std::string path = any(tree_.files()).first;
    history_ += cat("rm ", path, '\n');
    forget(path);
    fs::remove(tree_.path(path));
  }

  void move(const std::string& from, const std::string& to) {
    history_ += cat("mv ", from, ' ', to, '\n');
    for (const auto& [path, bytes] : tree_.files()) {
      if (isWithin(path, from) && !written_.contains(bytes))
        movedTranslations_.insert(versionOf(bytes));
    }
    makeFolders(std::string(folderOf(tree_.path(to))));
    fs::rename(tree_.path(from), tree_.path(to));
    for (const auto& [path, output] : std::map(outputs_)) {
      if (!isWithin(path, from)) continue;
      // A file that moves by itself is the user's from then on.
      if (path != from) outputs_[to + path.substr(from.size())] = {output.source, output.bytes};
      outputs_[path].command.clear();
    }
  }

  void moveFile() {
    const std::string from = any(tree_.files()).first, folder = any(kSourceFolders);
    const std::string to = joinPath(folder, any(kNames));
    if (from == to) return;
    forget(to);
    move(from, to);
  }

  void moveFolder() {
    const std::vector<std::string> places = {"out", "p/out", "out/sub", "q", "p/sub", "far/out"};
    const std::string from = any(places), to = any(places);
    if (!isFolder(tree_.path(from)) || tree_.exists(to) || isWithin(to, from)) return;
    move(from, to);
    for (auto& [path, output] : outputs_) output.command.clear();
  }

  /// The content of every file, with saved originals and what was set aside.
  std::set<std::string> everything(std::string_view below = "") const {
    std::set<std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(tree_.path())) {
      if (!entry.is_regular_file() || !contains(entry.path().native(), below)) continue;
      const std::string bytes = readFile(entry.path());
      const bool isOriginal = entry.path().parent_path().filename() == "originals";
      contents.insert(isOriginal ? bytes.substr(bytes.rfind('\0') + 1) : bytes);
    }
    return contents;
  }

  /// The outputs that cannot be made again, by path.
  Files orphans() const {
    const Files files = tree_.files();
    Files found;
    for (const auto& [path, output] : outputs_) {
      if (!files.contains(path) || files.at(path) != output.bytes || files.contains(output.source))
        continue;
      const std::string& text = textOf_.at(versionOf(output.bytes));
      const bool sourceHasMoved = std::ranges::any_of(files, [&, own = path](const auto& file) {
        return file.first != own && file.second == text;
      });
      if (!sourceHasMoved) found[path] = output.bytes;
    }
    return found;
  }

  /// Runs a step of the program, and checks that it loses nothing.
  template <typename Step>
  Result<TreeResult> losingNothing(const Step& step) {
    std::set<std::string> needed = everything("/.hipify-cpp/kept/");
    needed.insert(written_.begin(), written_.end());
    const Files onlyCopies = orphans();
    for (const auto& [path, bytes] : onlyCopies) needed.insert(bytes);
    const auto isGone = [&](const auto& copy) {
      return !tree_.exists(copy.first) || tree_.read(copy.first) != copy.second;
    };
    std::erase_if(copies_, isGone);
    Result<TreeResult> result = step();
    for (const auto& copy : copies_) {
      EXPECT_TRUE(!isGone(copy) || everything("/.hipify-cpp/").contains(copy.second)) << copy.first;
    }
    const std::set<std::string> left = everything();
    for (const std::string& bytes : needed) EXPECT_TRUE(left.contains(bytes)) << "lost:\n" << bytes;
    for (const auto& [path, bytes] : onlyCopies) {
      if (tree_.exists(path)) continue;
      ++orphansRemoved;
      const auto namesIt = [&, file = tree_.path(path)](const Finding& finding) {
        return absolutePath(finding.path) == file;
      };
      EXPECT_TRUE(result && std::ranges::any_of(result->findings, namesIt)) << path;
    }
    return result;
  }

  void clean() {
    const std::string folder = oneIn(2) ? any(kOutputFolders) : any(kSourceFolders);
    const bool force = oneIn(3);
    history_ += cat("clean ./", folder, force ? " --force\n" : "\n");
    std::ignore =
        losingNothing([&] { return cleanTree({.path = tree_.path(folder), .force = force}); });
  }

  Command anyCommand() {
    if (!commands_.empty() && oneIn(2)) {
      Command again = any(commands_);
      if (oneIn(3)) again.word = oneIn(2) ? "hip" : "musa";
      return again;
    }
    Command command{{any(kSourceFolders)}, any(kOutputFolders), "hip", oneIn(4), oneIn(6)};
    if (oneIn(3)) {
      command.paths = {any(tree_.files()).first};
      if (oneIn(3)) command.paths.push_back(any(tree_.files()).first);
      if (command.paths.size() == 1 && oneIn(2))
        command.output = joinPath(folderOf(command.paths[0]), oneIn(2) ? "x.hip" : "v.h");
    }
    return commands_.emplace_back(command);
  }

  void translate() {
    const Command command = anyCommand();
    history_ += cat(command.selection(), ' ', command.word, command.force ? " --force\n" : "\n");
    const Files before = tree_.files();
    const Scratch fresh(withoutEarlierRuns(before));
    const auto result = losingNothing([&] { return translateTree(command.in(tree_)); });
    if (!result) return;
    if (result->succeeded()) compareWithFreshRun(command, fresh);
    for (const FileResult& file : result->files) {
      const std::string source = inTree(normalPath(joinPath(result->root, file.source)));
      const std::string output = inTree(joinPath(result->outputRoot, file.output));
      if (file.status == FileStatus::Written && source != output)
        outputs_[output] = {source, tree_.read(output), command.selection()};
      if (file.status == FileStatus::UpToDate && outputs_.contains(output) && source != output)
        outputs_[output] = {source, tree_.read(output), ""};
      if (!command.inPlace && !command.force && before.contains(source) &&
          !outputs_.contains(source))
        EXPECT_EQ(tree_.read(source), before.at(source)) << source << " changed without --in-place";
    }
    if (!result->succeeded()) return;
    for (const auto& [path, bytes] : orphans())
      EXPECT_NE(outputs_[path].command, command.selection()) << path << " is stale";
  }

  /// The sources as the user wrote them.
  Files withoutEarlierRuns(Files files) const {
    std::erase_if(files, [&](const auto& file) { return outputs_.contains(file.first); });
    for (auto& [path, bytes] : files) bytes = textOf_.at(versionOf(bytes));
    return files;
  }

  void compareWithFreshRun(const Command& command, const Scratch& fresh) {
    const auto result = translateTree(command.in(fresh));
    if (!result || !result->succeeded()) return;
    for (const FileResult& file : result->files) {
      const std::string path =
          relativePath(joinPath(result->outputRoot, file.output), fresh.path());
      const std::string expected = fresh.read(path);
      // Such a file may have left its saved original behind.
      if (movedTranslations_.contains(versionOf(expected))) continue;
      ++outputsCompared;
      EXPECT_EQ(tree_.exists(path) ? tree_.read(path) : "missing", expected) << path;
    }
  }

  std::mt19937 chance_;
  Scratch tree_;
  std::string history_;
  unsigned versions_ = 0;
  std::set<std::string> written_;              // By the user, and not deleted since.
  std::map<std::string, std::string> textOf_;  // By version.
  std::set<std::string> movedTranslations_;    // Their versions.
  std::map<std::string, Output> outputs_;      // By every path that has had one.
  Files copies_;
  std::vector<Command> commands_;
};

TEST(UserSequences, LoseNothingAndEqualAFreshRun) {
  // --gtest_random_seed=N plays other sequences.
  const unsigned first = GTEST_FLAG_GET(random_seed) * 1000;
  size_t outputsCompared = 0, orphansRemoved = 0;
  for (unsigned seed = first; seed < first + 100; ++seed) {
    User user(seed);
    for (int step = 0; step < 40; ++step) {
      user.act();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ":\n" << user.history();
    }
    outputsCompared += user.outputsCompared;
    orphansRemoved += user.orphansRemoved;
  }
  RecordProperty("outputsCompared", int(outputsCompared));
  RecordProperty("orphansRemoved", int(orphansRemoved));
  EXPECT_GT(outputsCompared, 1000U);
  EXPECT_GT(orphansRemoved, 10U);
}

}  // namespace
}  // namespace hipify::test
