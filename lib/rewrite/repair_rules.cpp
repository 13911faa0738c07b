#include "rewrite/repair_rules.h"

#include <llvm/ADT/StringExtras.h>

#include "target/port_flags.h"

namespace hipify {
namespace {

/// `cublas` of `cublasSgemm`, or `CUBLAS_` of `CUBLAS_OP_N`.
llvm::StringRef prefixOf(llvm::StringRef name) {
  const llvm::StringRef lower = name.take_while(llvm::isLower);
  return lower.empty() ? name.take_front(name.find('_') + 1) : lower;
}

/// The beginnings that the tables mostly replace in one way, keeping the rest of the name.
std::map<std::string, std::string> regularPrefixes(const Dictionary& dictionary) {
  constexpr size_t kFewestNames = 10;
  struct Tally {
    size_t names = 0;
    std::map<llvm::StringRef, size_t> replacements;
  };
  std::map<llvm::StringRef, Tally> tallies;
  for (const Table& table : dictionary.builtIn()) {
    for (const Row& row : table.rows()) {
      const llvm::StringRef from = prefixOf(row.from);
      llvm::StringRef to = dictionary.findName(row.from).to;
      if (from.empty() || to.empty()) continue;
      Tally& tally = tallies[from];
      ++tally.names;
      if (to.consume_back(row.from.substr(from.size()))) ++tally.replacements[to];
    }
  }
  std::map<std::string, std::string> prefixes;
  for (const auto& [from, tally] : tallies) {
    for (const auto& [to, names] : tally.replacements) {
      if (names >= kFewestNames && 2 * names > tally.names && to != from)
        prefixes[from.str()] = to.str();
    }
  }
  return prefixes;
}

}  // namespace

ast::RepairRules readRepairRules(const PassSetup& setup) {
  const Node& settings = setup.settings;
  settings.allowKeys({"toolkit-prefixes", "integer-handles", "small-handles", "pointer-handles",
                      "vector-template", "headers"});
  ast::RepairRules rules{.prelude = toolchainSettings(setup.profile)["shortcuts"]["prelude"].text(),
                         .toolkitPrefixes = settings["toolkit-prefixes"].texts(),
                         .integerHandles = settings["integer-handles"].texts(),
                         .smallHandles = settings["small-handles"].texts(),
                         .pointerHandles = settings["pointer-handles"].texts(),
                         .vectorTemplate = settings["vector-template"].text(),
                         .pastedPrefixes = regularPrefixes(setup.dictionary)};
  for (const auto& [scope, headers] : settings["headers"].entries()) {
    for (const auto& [header, names] : headers.entries()) {
      for (const std::string& name : names.texts()) rules.headers[cat(scope, "::", name)] = header;
    }
  }
  return rules;
}

}  // namespace hipify
