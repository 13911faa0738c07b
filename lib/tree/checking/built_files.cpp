#include "tree/checking/built_files.h"

#include "support/failure.h"
#include "support/paths.h"
#include "target/compile_commands.h"

namespace hipify {

BuiltFiles::BuiltFiles(const Project& project, const Knowledge& knowledge)
    : project_(project), knowledge_(knowledge) {
  const std::string& path = knowledge.settings().compileCommands;
  if (path.empty()) return;
  const CompileCommands database(path);
  std::vector<std::string> sources;
  for (size_t index = 0; index < project.files.size(); ++index) {
    // The commands may be those of the build for CUDA, or of the build for the target.
    std::string source = project.files.sourceOf(index);
    if (database.find(source) != nullptr ||
        database.find(joinPath(project.outputRoot, project.files.outputOf(index))) != nullptr)
      sources.push_back(std::move(source));
  }
  const bool isWholeTree = knowledge.inputs().files.empty();
  if (sources.empty() && isWholeTree) fail("these commands compile no file of this tree", path);
  listed_.emplace(sources.begin(), sources.end());
  for (const Header* header : project.headers->closureOf(sources))
    listed_->insert(header->source());
}

bool BuiltFiles::has(const SourceFile& file) const {
  // The includers of a header that was named may not be part of the run.
  const bool isNamedHeader = !knowledge_.inputs().files.empty() && !knowledge_.isUnit(file.path);
  return listed_ && !isNamedHeader ? listed_->contains(file.source) : knowledge_.isBuilt(file.path);
}

std::map<std::string, std::vector<std::string>> BuiltFiles::includers() const {
  std::map<std::string, std::vector<std::string>> found;
  for (size_t index = 0; index < project_.files.size(); ++index) {
    const SourceFile file = project_.files[index];
    if (!knowledge_.isUnit(file.path) || !has(file)) continue;
    for (const Header* header : project_.headers->closureOf({&file.source, 1})) {
      if (header->source() != file.source) found[header->source()].push_back(file.source);
    }
  }
  return found;
}

}  // namespace hipify
