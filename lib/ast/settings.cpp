#include "ast/settings.h"

#include <algorithm>

#include "ast/worker_pool.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

bool isToolkit(const std::string& folder) {
  return !folder.empty() && isFile(joinPath(folder, "include/cuda_runtime.h"));
}

std::string findToolkit(const std::string& named) {
  if (named == "none") return {};
  if (!named.empty()) {
    if (!isToolkit(named)) fail("not a CUDA toolkit: it has no include/cuda_runtime.h", named);
    return realPath(named);
  }
  const auto around = [](const std::string& compiler) {
    const std::string found = findProgram(compiler);
    return found.empty() ? found : std::string(folderOf(folderOf(realPath(found))));
  };
  for (const std::string& folder :
       {environmentVariable("CUDA_HOME"), around(environmentVariable("CUDACXX")), around("nvcc")}) {
    if (isToolkit(folder)) return realPath(folder);
  }
  return {};
}

bool anyIsOn(const Node& flags) {
  if (!flags.isList()) return flags.flag();
  return std::ranges::any_of(flags.items(), [](const Node& one) { return one.flag(); });
}

// A list of maps, so that profiles can share a part of it.
FixRules readRules(const Node& layers) {
  Node node(Node::Kind::Map, layers.origin());
  for (const Node& layer : layers.items()) {
    for (const auto& [key, value] : layer.entries()) node.set(key, value);
  }
  node.allowKeys({"own-names", "vector-operators", "helpers", "hide-condition", "prefer-attribute",
                  "members", "kernel-pointers", "conversions", "mask-functions", "ballot-functions",
                  "mask-type", "device-launches", "host-only-prefixes", "launch-macros",
                  "stand-ins"});
  FixRules rules{.ownNames = node["own-names"].flag(),
                 .vectorOperators = node["vector-operators"].texts(),
                 .helpers = node["helpers"].texts(),
                 .maskFunctions = node["mask-functions"].texts(),
                 .ballotFunctions = node["ballot-functions"].texts(),
                 .maskType = node["mask-type"].text(),
                 .deviceLaunches = node["device-launches"].flag(),
                 .hostOnlyPrefixes = node["host-only-prefixes"].texts(),
                 .launchMacros = node["launch-macros"].texts()};
  for (const auto& [name, text] : node["stand-ins"].entries()) rules.standIns[name] = text.text();
  if (!rules.vectorOperators.empty() || !rules.helpers.empty()) {
    rules.hideCondition = node.required("hide-condition").text();
    rules.preferAttribute = node.required("prefer-attribute").text();
  }
  for (const auto& [member, text] : node["members"].entries()) rules.members[member] = text.text();
  for (const auto& [function, place] : node["kernel-pointers"].entries()) {
    rules.kernelPointers[function] = static_cast<int64_t>(place.number());
  }
  for (const Node& one : node["conversions"].items()) {
    one.allowKeys({"from", "to", "write"});
    rules.conversions[cat(one.required("from").text(), ' ', one.required("to").text())] =
        one.required("write").text();
  }
  return rules;
}

}  // namespace

Settings::Settings(const Node& node)
    : casts(node["casts"].flag()),
      fixes(anyIsOn(node["fixes"])),
      castUnknownArguments(node["unknown-arguments"].choice({"leave", "cast"}) == 1),
      rules(readRules(node["rules"])),
      projectIncludeDirs(node["project-include-dirs"].texts()),
      defines(node["project-defines"].texts()),
      standard(node["standard"].text()),
      precompile(node["precompile"].texts()) {
  node.allowKeys({"casts", "fixes", "unknown-arguments", "rules", "cuda-path", "compile-commands",
                  "include-dirs", "defines", "project-include-dirs", "project-defines", "standard",
                  "precompile", "includers", "timeout"});
  if (!node["includers"].isNull()) includers = node["includers"].number();
  if (!node["timeout"].isNull()) timeoutSeconds = node["timeout"].number();
  if (!casts && !fixes) return;

  worker = findWorker();
  toolkit = findToolkit(node["cuda-path"].text());
  for (const std::string& one : node["include-dirs"].texts()) includeDirs.push_back(realPath(one));
  for (const std::string& one : node["defines"].texts()) defines.push_back(one);
  if (const std::string& path = node["compile-commands"].text(); !path.empty())
    commands.emplace(path);
}

CompileFlags Settings::flagsFor(const std::string& file, const std::string& root) const {
  const CompileFlags* command = commands ? commands->nearest(file) : nullptr;
  CompileFlags flags = command ? *command : CompileFlags();
  // C is parsed as CUDA too, where a C standard is an error.
  if (!contains(flags.standard, "++")) flags.standard = standard;
  // A toolkit's headers come in only through `toolkit`, never half and half with the stand-ins.
  const auto isToolkits = [](const std::string& folder) {
    return isFile(joinPath(folder, "crt/host_defines.h"));
  };
  flags.includeDirs.insert(flags.includeDirs.end(), includeDirs.begin(), includeDirs.end());
  std::erase_if(flags.includeDirs, isToolkits);
  std::erase_if(flags.systemIncludeDirs, isToolkits);
  for (const std::string& one : projectIncludeDirs)
    flags.includeDirs.push_back(joinPath(root, one));
  for (const std::string& one : defines) flags.macros.push_back("-D" + one);
  return flags;
}

}  // namespace hipify::ast
