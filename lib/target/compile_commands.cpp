#include "target/compile_commands.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <set>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Path.h>

#include "nvcc/option_table.h"
#include "support/data/json.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify {
namespace {

namespace fs = std::filesystem;
using nvcc::splitCommandLine;
using nvcc::splitList;
using nvcc::Words;

enum class Kind : char {
  Include,
  SystemInclude,
  Define,
  Undefine,
  ForcedInclude,
  Standard,
  Language,
  OptionsFile,
  HostOptions,
  Skipped,
};

struct Spelling {
  llvm::StringLiteral name;
  Kind kind;
  bool joined;  // The value may follow the name directly, as in -Ifolder.
};

constexpr std::array<Spelling, 25> kSpellings{{
    {"--include-path", Kind::Include, false},
    {"--include-directory", Kind::Include, false},
    {"-iquote", Kind::Include, true},
    {"-I", Kind::Include, true},
    {"--system-include", Kind::SystemInclude, false},
    {"-isystem", Kind::SystemInclude, true},
    {"-idirafter", Kind::SystemInclude, true},
    {"--define-macro", Kind::Define, false},
    {"-D", Kind::Define, true},
    {"--undefine-macro", Kind::Undefine, false},
    {"-U", Kind::Undefine, true},
    {"--pre-include", Kind::ForcedInclude, false},
    {"-include", Kind::ForcedInclude, false},
    {"--std", Kind::Standard, false},
    {"-std", Kind::Standard, false},
    {"--x", Kind::Language, false},
    {"-x", Kind::Language, true},
    {"--options-file", Kind::OptionsFile, false},
    {"-optf", Kind::OptionsFile, false},
    {"--compiler-options", Kind::HostOptions, false},
    {"-Xcompiler", Kind::HostOptions, false},
    {"-Xptxas", Kind::Skipped, false},
    {"-Xcudafe", Kind::Skipped, false},
    {"-Xlinker", Kind::Skipped, false},
    {"-o", Kind::Skipped, false},
}};

std::string resolve(const fs::path& directory, const fs::path& path) {
  std::error_code ignored;
  const fs::path absolute = fs::absolute(directory / path, ignored);
  const fs::path real = fs::weakly_canonical(absolute, ignored);
  return (real.empty() ? absolute.lexically_normal() : real).string();
}

class CommandParser {
 public:
  explicit CommandParser(std::string_view directory) : directory_(directory) {}

  void parse(Words words, bool nvcc, size_t depth) {
    // CMake names a precompiled header's source as `-Xclang -include -Xclang FILE`.
    std::erase(words, "-Xclang");
    if (depth > kMaxNesting) fail(cat("options are nested deeper than the limit of ", kMaxNesting));
    for (size_t i = 0; i < words.size(); ++i) {
      if (words[i].starts_with('@')) parseFile(words[i].substr(1), nvcc, depth);
      for (const Spelling& spelling : kSpellings) {
        const std::optional<std::string> value = takeValue(words, i, spelling);
        if (!value) continue;
        for (const std::string& item : nvcc ? splitList(*value) : Words{*value}) {
          if (!item.empty()) apply(spelling.kind, item, depth);
        }
        break;
      }
    }
  }

  CompileFlags take() { return std::move(flags_); }

 private:
  static std::optional<std::string> takeValue(const Words& words, size_t& i,
                                              const Spelling& spelling) {
    llvm::StringRef rest = words[i];
    if (!rest.consume_front(spelling.name)) return std::nullopt;
    if (rest.empty()) return i + 1 < words.size() ? words[++i] : "";
    if (rest.consume_front("=") || spelling.joined) return rest.str();
    return std::nullopt;
  }

  // A build writes these files, so one may be missing. Those that name each other are read once.
  void parseFile(const std::string& name, bool nvcc, size_t depth) {
    const std::string path = resolve(directory_, name);
    if (!isFile(path) || !optionsFiles_.insert(path).second) return;
    if (optionsFiles_.size() > kMaxOptionsFiles)
      fail(cat("one command reads more than the limit of ", kMaxOptionsFiles, " files"), path);
    parse(splitCommandLine(readDataFile(path)), nvcc, depth + 1);
  }

  void apply(Kind kind, const std::string& value, size_t depth) {
    switch (kind) {
      case Kind::Include:
        return flags_.includeDirs.push_back(resolve(directory_, value));
      case Kind::SystemInclude:
        return flags_.systemIncludeDirs.push_back(resolve(directory_, value));
      case Kind::Define:
        return flags_.macros.push_back("-D" + value);
      case Kind::Undefine:
        return flags_.macros.push_back("-U" + value);
      case Kind::ForcedInclude: {
        // One that is not in the working folder is left for the include search to find.
        const std::string local = resolve(directory_, value);
        return flags_.forcedIncludes.push_back(llvm::sys::fs::exists(local) ? local : value);
      }
      case Kind::Standard:
        flags_.standard = value;
        return;
      case Kind::Language:
        flags_.cuda = value == "cu" || value == "cuda";
        return;
      case Kind::OptionsFile:
        return parseFile(value, /*nvcc=*/true, depth);
      case Kind::HostOptions:
        return parse(splitCommandLine(value), /*nvcc=*/false, depth + 1);
      case Kind::Skipped:
        return;
    }
  }

  fs::path directory_;
  std::set<std::string> optionsFiles_;
  CompileFlags flags_;
};

std::optional<Words> wordsOf(const llvm::json::Object& entry) {
  if (const auto command = entry.getString("command"); command && !entry.get("arguments")) {
    return splitCommandLine(*command);
  }
  Words words;
  llvm::json::Path::Root root;
  const llvm::json::Value* arguments = entry.get("arguments");
  if (arguments && llvm::json::fromJSON(*arguments, words, root)) return words;
  return std::nullopt;
}

}  // namespace

std::vector<std::string> CompileFlags::arguments() const {
  // Each value is joined to its flag: as a word of its own, `@name` would be read as a file.
  Words result = macros;
  for (const std::string& folder : includeDirs) result.push_back("-I" + folder);
  for (const std::string& folder : systemIncludeDirs) result.push_back("-isystem" + folder);
  for (const std::string& file : forcedIncludes) result.push_back("--include=" + file);
  if (!standard.empty()) result.push_back("-std=" + standard);
  return result;
}

CompileFlags parseCompileCommand(const std::vector<std::string>& words,
                                 std::string_view directory) {
  // A launcher such as ccache may come before the compiler.
  const auto firstOption =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
  const bool nvcc = std::any_of(words.begin(), firstOption, [](const std::string& word) {
    return llvm::sys::path::stem(word).starts_with_insensitive("nvcc");
  });
  CommandParser parser(directory);
  parser.parse(words, nvcc, 0);
  return parser.take();
}

CompileCommands::CompileCommands(std::string_view path) {
  fs::path file(path);
  if (isFolder(file)) file /= "compile_commands.json";
  const llvm::json::Value json = parseJson(readDataFile(file, kMaxCommandsFileBytes), file);
  const llvm::json::Array* entries = json.getAsArray();
  if (!entries) fail("expected a list of commands", file);

  for (const auto& [index, value] : llvm::enumerate(*entries)) {
    const llvm::json::Object* entry = value.getAsObject();
    const auto source = entry ? entry->getString("file") : std::nullopt;
    const auto words = entry ? wordsOf(*entry) : std::nullopt;
    if (!source || !words)
      fail(cat("entry ", index + 1, R"( needs "file", and "command" or "arguments")"), file);
    const std::string directory =
        resolve(file.parent_path(), entry->getString("directory").value_or(".").str());
    byFile_.try_emplace(resolve(directory, source->str()), parseCompileCommand(*words, directory));
  }
}

const CompileFlags* CompileCommands::find(std::string_view file) const {
  const auto found = byFile_.find(resolve({}, file));
  return found == byFile_.end() ? nullptr : &found->second;
}

const CompileFlags* CompileCommands::nearest(std::string_view file) const {
  if (byFile_.empty()) return nullptr;
  // In sorted order, the longest common prefix is shared with one of the two neighbours.
  const std::string path = resolve({}, file);
  const auto after = byFile_.lower_bound(path);
  if (after == byFile_.begin()) return &after->second;
  const auto before = std::prev(after);
  if (after == byFile_.end()) return &before->second;
  const auto shared = [&](const std::string& other) {
    return std::ranges::mismatch(path, other).in1 - path.begin();
  };
  return &(shared(before->first) > shared(after->first) ? before : after)->second;
}

}  // namespace hipify
