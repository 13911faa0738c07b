#include <memory>

#include "command.h"
#include "hipify/mappings.h"
#include "shared_flags.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

struct MappingsFlags {
  SharedFlags shared;
  std::vector<std::string> files;
  std::string file;
  std::string library;
  std::string target;
  std::string output;
};

int list(const MappingsFlags& flags) {
  Options options = flags.shared.options();
  std::string text = "target\tlibrary\tcuda\tbecomes\troc\tadded\tdeprecated\tremoved\n";
  for (const std::string& target :
       options.target.empty() ? knownTargets() : std::vector{options.target}) {
    options.target = target;
    const auto mappings = listMappings(options);
    if (!mappings) return refuse(mappings.error());
    for (const Mapping& row : *mappings) {
      if (!flags.library.empty() && row.library != flags.library) continue;
      for (const std::string* field :
           {&row.target, &row.library, &row.from, &row.to, &row.roc, &row.added, &row.deprecated}) {
        text += *field + '\t';
      }
      text += row.removed + '\n';
    }
  }
  printOut(text);
  return kDone;
}

int validate(const MappingsFlags& flags) {
  for (const std::string& file : flags.files) {
    const auto rows = validateMappings(file);
    if (!rows) return refuse(rows.error());
    printOut(file + ": " + std::to_string(*rows) + " rows, valid\n");
  }
  for (const std::string& target :
       flags.files.empty() ? knownTargets() : std::vector<std::string>()) {
    const auto rows = listMappings({.target = target});
    if (!rows) return refuse(rows.error());
    printOut("tables for " + target + ": " + std::to_string(rows->size()) + " rows, valid\n");
  }
  return kDone;
}

int import(const MappingsFlags& flags) {
  if (flags.file.empty()) return refuse({"name the file to import"});
  const auto yaml = importMappings(flags.file, flags.target);
  if (!yaml) return refuse(yaml.error());
  if (flags.output.empty()) {
    printOut(*yaml);
    return kDone;
  }
  const auto error = writeNewFile(flags.output, *yaml);
  return error ? refuse(*error) : kDone;
}

}  // namespace

void addMappingsCommand(Command& root) {
  const auto flags = std::make_shared<MappingsFlags>();
  Command mappings = root.subcommand("mappings", "List, validate or import tables");

  Command lister = mappings.subcommand("list", "Print the rows, separated by tabs");
  flags->shared.addTables(lister);
  lister.option("--library", flags->library, "NAME", "Only this library's rows");
  lister.action([flags] { return list(*flags); });

  Command validator = mappings.subcommand("validate", "Check table files");
  validator.option("FILE", flags->files, "", "Default: the built-in tables", /*greedy=*/true);
  validator.action([flags] { return validate(*flags); });

  Command importer =
      mappings.subcommand("import", "Convert PyTorch's Python table, or a JSON map, to YAML");
  importer.option("FILE", flags->file, "",
                  "cuda_to_hip_mappings.py, or a map of hipify_torch or musify");
  importer.option("--target", flags->target, "NAME", "The target that the table is for");
  importer.option("-o,--output", flags->output, "FILE", "Default: standard output");
  importer.action([flags] { return import(*flags); });
}

}  // namespace hipify::cli
