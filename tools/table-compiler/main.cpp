// table-compiler FOLDER OUTPUT.cpp FILE...
// Validates the YAML files of FOLDER and writes them as one C++ source, so that no run parses
// built-in YAML. Any other file is a compatibility header, and is built in as support/NAME.

#include <map>
#include <string>
#include <vector>

#include <llvm/Support/raw_ostream.h>

#include "mapping/table.h"
#include "support/data/packing.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

class Compiler {
 public:
  std::string compile(const std::string& name, const std::string& path) {
    if (extensionOf(name) != ".yaml") return readFile(path);
    const Node document = readYaml(path);
    if (name.starts_with("projects/")) return Packer().node(document).bytes();

    const Table table = Table::fromDocument(document, name);
    for (const Row& row : table.rows()) {
      const std::string key = cat(table.target(), row.facts->kind == RowKind::Header, row.from);
      const std::string& owner = owners_.try_emplace(key, name).first->second;
      if (owner != name) fail(cat("'", row.from, "' also has a row in ", owner), path);
    }
    return table.pack();
  }

 private:
  std::map<std::string, std::string> owners_;
};

std::string generate(const std::string& folder, const std::vector<std::string>& paths) {
  std::map<std::string, std::string> pathsByName;
  for (const std::string& path : paths) {
    const bool isYaml = extensionOf(path) == ".yaml";
    pathsByName[isYaml ? relativePath(path, folder) : cat("support/", fileNameOf(path))] = path;
  }
  std::string source;
  llvm::raw_string_ostream out(source);
  out << "#include \"support/built_in.h\"\nnamespace hipify {\n"
         "std::span<const BuiltInFile> builtInFiles() {\n"
         "static constexpr BuiltInFile kFiles[] = {\n";
  Compiler compiler;
  for (const auto& [name, path] : pathsByName) {
    const std::string bytes = compiler.compile(name, path);
    (out << "{\"").write_escaped(name) << "\", {\"";
    out.write_escaped(bytes) << "\", " << bytes.size() << "}},\n";
  }
  out << "};\nreturn kFiles;\n}\n}\n";
  return source;
}

}  // namespace
}  // namespace hipify

int main(int argc, char** argv) {
  if (argc < 4) {
    llvm::errs() << "usage: table-compiler FOLDER OUTPUT.cpp FILE...\n";
    return 2;
  }
  try {
    hipify::writeAtomically(argv[2], hipify::generate(argv[1], {argv + 3, argv + argc}));
  } catch (const hipify::Failure& failure) {
    llvm::errs() << failure.error().describe() << '\n';
    return 1;
  }
  return 0;
}
