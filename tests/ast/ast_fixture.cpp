#include "ast/ast_fixture.h"

#include <cstdlib>

#include <gtest/gtest.h>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::test {
namespace {

// The tests do not lie beside hipify-cpp-ast, as hipify-cpp does.
class WorkerOnPath : public testing::Environment {
  void SetUp() override {
    setenv("PATH", cat(folderOf(builtProgram()), ':', environmentVariable("PATH")).c_str(), 1);
  }
};
const testing::Environment* const kWorkerOnPath =
    testing::AddGlobalTestEnvironment(new WorkerOnPath);

}  // namespace

std::vector<std::string> toolkits() {
  for (const std::string& folder :
       {environmentVariable("CUDA_HOME"), std::string("/usr/local/cuda")}) {
    if (!folder.empty() && isFile(joinPath(folder, "include/cuda_runtime.h")))
      return {"none", folder};
  }
  return {"none"};
}

Options withCasts() { return {.cudaPath = "none", .staticCasts = true}; }
Options withFixes() { return {.cudaPath = "none", .ast = true}; }

Port::Port(const Files& sources, Options chosen) : options(std::move(chosen)) {
  for (const auto& [name, text] : sources) scratch.write("src/" + name, text);
  options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  run();
}

void Port::run() { result = translated(options); }

std::string Port::compileErrors(const std::string& name) const {
  return hipSyntaxErrors(scratch.path("out/" + name),
                         {"--offload-arch=gfx90a", "--cuda-host-only"});
}

std::vector<std::string> Port::places(std::string_view check) const {
  std::vector<std::string> found;
  for (const Finding& finding : result.findings) {
    if (finding.check == check) found.push_back(cat(fileNameOf(finding.path), ':', finding.line));
  }
  return found;
}

std::pair<std::string, std::string> beforeAndAfter(std::string_view marked) {
  std::string before;
  std::string after;
  for (size_t at = marked.find('@'); at != npos; at = marked.find('@')) {
    const bool shielded = marked[at + 1] == '@';
    const size_t type = at + (shielded ? 2 : 1);
    const size_t open = marked.find('@', type) + 1;
    size_t close = open;
    for (int depth = 1; depth > 0;) {
      ++close;
      depth += static_cast<int>(marked[close] == '(') - static_cast<int>(marked[close] == ')');
    }
    const std::string_view argument = marked.substr(open + 1, close - open - 1);
    const std::string cast =
        cat("static_cast<", marked.substr(type, open - 1 - type), ">(", argument, ')');
    before += cat(marked.substr(0, at), argument);
    after += cat(marked.substr(0, at), shielded ? cat('(', cast, ')') : cast);
    marked.remove_prefix(close + 1);
  }
  return {cat(before, marked), cat(after, marked)};
}

}  // namespace hipify::test
