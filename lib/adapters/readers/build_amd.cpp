// The rules of a PyTorch checkout: its build_amd.py and its hipify module.

#include "adapters/path_conditions.h"
#include "adapters/pytorch/build_script.h"
#include "adapters/pytorch/hipify_module.h"
#include "adapters/reader.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

void addFixUps(Node& settings, const std::vector<BuildScriptSteps::FixUp>& fixUps) {
  Node files = Node::list();
  Node passes = Node::list();
  for (const auto& [file, replacements] : fixUps) {
    Node rules = Node::list();
    for (const auto& [from, to] : replacements)
      rules.add(Node::map({{"find", from}, {"replace", to}}));
    files.add(file);
    passes.add(Node::map({{"pass", "text"}, {"for", condition::is(file)}, {"rules", rules}}));
  }
  settings.set("fix-up-files", files);
  settings.set("fix-up-passes", passes);
}

}  // namespace

Node readBuildAmd(const ReaderInput& input) {
  const std::string scriptPath = joinPath(input.checkout, "tools/amd_build/build_amd.py");
  const std::string moduleFolder = joinPath(input.checkout, "torch/utils/hipify");
  for (const std::string& needed :
       {scriptPath, joinPath(moduleFolder, "cuda_to_hip_mappings.py")}) {
    if (!isFile(needed))
      fail(cat("not a PyTorch tree: it has no ", relativePath(needed, input.checkout)),
           input.checkout);
  }
  const BuildScriptSteps steps = followBuildScript(
      python::Module::read(scriptPath), input.root,
      {input.settings["out-of-place-only"].flag(), input.settings["extra-include-dirs"].texts()});

  Node settings = readHipifyModule(moduleFolder, input);
  settings.set("script-includes", steps.includes);
  settings.set("script-ignores", steps.ignores);
  settings.set("extra-files", steps.extraFiles);
  settings.set("skip-in-place-files",
               Node::ofFlag(steps.outOfPlaceOnly && settings["obeys-out-of-place-only"].flag()));
  if (input.settings["launch"].isNull())
    settings.set("launch", steps.keepsLaunches ? "keep" : "macro");
  addFixUps(settings, steps.fixUps);
  Node copies = Node::map();
  for (const auto& [from, to] : steps.copies) copies.set(to, from);
  settings.set("copies", copies);
  return settings;
}

}  // namespace hipify
