#include "helpers/fixtures.h"

#include <stdexcept>

#include <gtest/gtest.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "tree/walk.h"

namespace hipify::test {
namespace {

Translator translatorFor(Options options) {
  if (options.target.empty()) options.target = "rocm";
  auto translator = Translator::create(options);
  if (!translator) throw std::runtime_error(translator.error().describe());
  return *translator;
}

/// How get-test-input exits when this machine has no way to fetch an input.
constexpr int kUnavailable = 77;

/// GTEST_SKIP leaves only the function that holds it. GoogleTest takes this exception as reported.
[[noreturn]] void skipTest(const std::string& reason) {
  [&] { GTEST_SKIP() << reason; }();
  throw testing::AssertionException(
      {testing::TestPartResult::kSkip, __FILE__, __LINE__, reason.c_str()});
}

}  // namespace

Scratch::Scratch(const Files& files) {
  llvm::SmallString<128> root;
  if (llvm::sys::fs::createUniqueDirectory("hipify-test", root))
    throw std::runtime_error("no scratch folder");
  root_ = realPath(root.str());
  for (const auto& [name, bytes] : files) write(name, bytes);
}

Scratch::~Scratch() { EXPECT_FALSE(llvm::sys::fs::remove_directories(root_)); }

std::string Scratch::path(std::string_view name) const { return joinPath(root_, name); }

void Scratch::write(std::string_view name, std::string_view bytes) const {
  makeFolders(std::string(folderOf(path(name))));
  writeAtomically(path(name), bytes);
}

std::string Scratch::read(std::string_view name) const { return readFile(path(name)); }

bool Scratch::exists(std::string_view name) const {
  return inspectWithoutFollowing(path(name)).kind != FileKind::Missing;
}

Files Scratch::files(std::string_view folder) const {
  Listing listing;
  walk(path(folder), "", {[](const std::string&) { return true; }}, listing);
  Files files;
  for (const std::string& name : listing.files.all()) {
    const std::string file = joinPath(path(folder), name);
    files[name] = isFile(file) ? readFile(file) : "<link>";
  }
  return files;
}

Translation translation(std::string_view text, Options options, std::string_view path) {
  const Translator translator = translatorFor(std::move(options));
  Translation result = translator.translate(text, path);
  EXPECT_EQ(translator.translate(result.text, path).text, result.text) << "a second run changes it";
  return result;
}

std::string afterPasses(std::string_view passes, std::string_view text, std::string_view path) {
  return translatorFor({.profileYaml = cat("sources: [{passes: ", passes, "}]")})
      .translate(text, path)
      .text;
}

TreeResult translated(Options options) {
  if (options.target.empty()) options.target = "rocm";
  auto result = translateTree(options);
  if (!result) throw std::runtime_error(result.error().describe());
  return *result;
}

std::vector<std::string> checksOf(const std::vector<Finding>& findings) {
  std::vector<std::string> checks;
  for (const Finding& finding : findings) {
    if (!finding.handled) checks.push_back(finding.check);
  }
  return checks;
}

ProgramResult runProgram(const std::vector<std::string>& arguments) {
  const auto program = llvm::sys::findProgramByName(arguments[0]);
  if (!program) throw std::runtime_error(arguments[0] + " is not installed");
  const Scratch scratch;
  const std::string out = scratch.path("out");
  const std::string error = scratch.path("error");
  const std::vector<llvm::StringRef> words(arguments.begin(), arguments.end());
  const int status = llvm::sys::ExecuteAndWait(
      *program, words, std::nullopt,
      {llvm::StringRef(""), llvm::StringRef(out), llvm::StringRef(error)});
  return {status, readFile(out), readFile(error)};
}

std::string sourcePath(std::string_view relative) { return joinPath(HIPIFY_SOURCE_DIR, relative); }

std::string builtProgram(std::string_view name) { return cat(HIPIFY_BINARY_DIR "/bin/", name); }

std::string realInput(const std::string& name) {
  const ProgramResult fetched = runProgram({sourcePath("tools/scripts/get-test-input"), name});
  if (fetched.status == kUnavailable) skipTest(fetched.error);
  if (fetched.status != 0) throw std::runtime_error(fetched.error);
  return std::string(trimmed(fetched.out));
}

std::string hipSyntaxErrors(const std::string& file, const std::vector<std::string>& flags) {
  const std::string rocm = realInput("rocm");
  std::vector<std::string> command = {"clang++-19",
                                      "-x",
                                      "hip",
                                      "-std=c++17",
                                      "-w",
                                      "-fsyntax-only",
                                      "-nogpulib",
                                      "--rocm-path=" + rocm,
                                      "-isystem",
                                      rocm + "/include",
                                      "-D__HIP_PLATFORM_AMD__"};
  command.insert(command.end(), flags.begin(), flags.end());
  command.push_back(file);
  const ProgramResult result = runProgram(command);
  return result.status == 0 ? "" : "does not compile:\n" + result.error;
}

}  // namespace hipify::test
