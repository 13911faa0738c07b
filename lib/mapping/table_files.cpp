#include "mapping/table_files.h"

#include "support/built_in.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {

std::vector<Table> builtInTables(const Node& folders) {
  std::vector<Table> tables;
  for (const std::string& folder : folders.texts()) {
    const size_t before = tables.size();
    for (const BuiltInFile& file : builtInFiles()) {
      if (folderOf(file.name) == folder && folder != "support" && !isWithin(folder, "projects")) {
        tables.push_back(Table::unpack(file.bytes));
      }
    }
    if (tables.size() == before) folders.fail(cat("there are no built-in tables '", folder, "'"));
  }
  return tables;
}

}  // namespace hipify
