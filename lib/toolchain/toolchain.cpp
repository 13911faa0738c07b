#include "toolchain/toolchain.h"

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify {
namespace {

// A variable that names the wrong folder is an error: another release would answer for it.
std::string rootFromEnvironment(const Node& settings) {
  const std::string& header = settings.required("header").text();
  for (const std::string& variable : settings["root-variables"].texts()) {
    const std::string root = environmentVariable(variable);
    if (root.empty()) continue;
    if (isFile(joinPath(root, header))) return absolutePath(root);
    fail(
        cat(variable, " is ", root, ", which holds no ", header, ". ", settings["install"].text()));
  }
  return {};
}

std::string findCompiler(const Node& settings, const std::string& root) {
  std::vector<std::string> candidates;
  const auto addFrom = [&](const std::string& folder) {
    for (const std::string& program : settings["compilers-in-root"].texts()) {
      candidates.push_back(joinPath(folder, program));
    }
  };
  if (!root.empty()) addFrom(root);
  for (const std::string& name : settings["compilers"].texts()) candidates.push_back(name);
  for (const std::string& folder : settings["roots"].texts()) addFrom(folder);
  for (const std::string& name : settings["fallback-compilers"].texts()) candidates.push_back(name);
  for (const std::string& candidate : candidates) {
    if (std::string found = findProgram(candidate); !found.empty()) return found;
  }
  fail(cat("no compiler found. ", settings["install"].text()));
}

// The installation that the compiler belongs to, else one at a usual place.
std::string findRoot(const Node& settings, const std::string& compiler) {
  std::vector<std::string> candidates;
  const std::string program = realPath(compiler);
  for (std::string_view folder = folderOf(program); folder.size() > 1; folder = folderOf(folder)) {
    candidates.emplace_back(folder);
  }
  for (const std::string& folder : settings["roots"].texts()) candidates.push_back(folder);
  const std::string& header = settings["header"].text();
  for (const std::string& candidate : candidates) {
    if (isFile(joinPath(candidate, header))) return candidate;
  }
  return {};
}

}  // namespace

Toolchain::Toolchain(Node settings, const VerifyOptions& options,
                     std::vector<std::string> architectures)
    : settings_(std::move(settings)),
      objects_(options.objects),
      architectures_(std::move(architectures)) {
  if (settings_.isNull()) fail("this profile has no 'verify' section, which names the compiler");
  settings_.allowKeys({"root-variables", "roots", "header", "compilers-in-root", "compilers",
                       "fallback-compilers", "install", "architectures", "flags", "languages"});
  if (settings_.required("languages").items().empty()) settings_.fail("'languages' is empty");
  for (const Node& language : settings_["languages"].items()) {
    language.allowKeys({"extensions", "flags", "syntax-flags"});
  }
  root_ = rootFromEnvironment(settings_);
  compiler_ =
      options.compiler.empty() ? findCompiler(settings_, root_) : findProgram(options.compiler);
  if (compiler_.empty()) fail(cat("cannot run the compiler '", options.compiler, "'"));
  if (root_.empty()) root_ = findRoot(settings_, compiler_);
  // A compiler that the user names may know where its headers are.
  if (root_.empty() && options.compiler.empty()) {
    fail(cat("found ", compiler_, " but no ", settings_["header"].text(), ". ", installAdvice()));
  }
  if (architectures_.empty()) architectures_ = settings_["architectures"].texts();
}

const Node* Toolchain::languageOf(std::string_view output, bool hasKernels) const {
  for (const Node& language : settings_["languages"].items()) {
    for (const std::string& extension : language["extensions"].texts()) {
      if (output.ends_with(extension)) return hasKernels ? &deviceLanguage() : &language;
    }
  }
  return nullptr;
}

void Toolchain::append(const Node& flags, std::vector<std::string>& command) const {
  for (const std::string& flag : flags.texts()) {
    if (contains(flag, "{architecture}")) {
      for (const std::string& name : architectures_) {
        command.push_back(replaceAll(flag, "{architecture}", name));
      }
    } else if (!contains(flag, "{root}")) {
      command.push_back(flag);
    } else if (!root_.empty() && realPath(root_) != "/usr") {
      // The compiler searches /usr anyway, and naming it breaks libstdc++'s #include_next.
      command.push_back(replaceAll(flag, "{root}", root_));
    }
  }
}

std::vector<std::string> Toolchain::command(const Node& language) const {
  std::vector<std::string> words{compiler_};
  append(language["flags"], words);
  append(settings_["flags"], words);
  if (!objects_) append(language["syntax-flags"], words);
  words.emplace_back(objects_ ? "-c" : "-fsyntax-only");
  return words;
}

}  // namespace hipify
