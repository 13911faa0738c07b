#include "profile/architectures.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "profile/documents.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kNative = "native";
constexpr unsigned kSecondsToAnswer = 30;

std::string outputOf(std::vector<std::string> command, const std::string& advice) {
  const std::string name = command[0];
  command[0] = findProgram(name);
  if (command[0].empty()) fail(cat("'native' needs ", name, ", which is not on PATH; ", advice));
  ProgramRun run = runProgram(command, {}, kSecondsToAnswer);
  if (run.status != 0)
    fail(cat(name, " failed (", trimmed(run.output + run.errors), "); ", advice));
  return std::move(run.output);
}

class Resolver {
 public:
  explicit Resolver(const Node& table) : table_(table) {}

  /// `source` says where the list came from, for messages.
  void addList(std::string_view list, const std::string& source, bool mayAsk) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(list, words, ";, \t\r");
    for (const llvm::StringRef word : words) {
      if (word.equals_insensitive(table_["brand"].text())) continue;
      if (!word.equals_insensitive(kNative) || !table_.has(kNative)) {
        add(word.str(), source);
      } else if (mayAsk) {
        addInstalled(table_[kNative]);
      } else {
        fail(cat("'native' runs a program, so ", source, " cannot ask for it; give --arch native"));
      }
    }
  }

  std::vector<std::string> names;

 private:
  const std::string& advice() const { return table_["advice"].text(); }

  void add(const std::string& word, const std::string& source) {
    const std::string name = table_.has("spellings") ? nameOf(word, source) : word;
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }

  std::string nameOf(const std::string& word, const std::string& source) const {
    for (const auto& [pattern, rewrite] : table_["spellings"].entries()) {
      std::string name;
      if (RE2::Extract(lowerCase(word), *compileRegex(cat("^(?:", pattern, ")$")), rewrite.text(),
                       &name))
        return name;
    }
    fail(cat("unknown GPU '", word, "' from ", source, "; ", advice()));
  }

  void addInstalled(const Node& query) {
    const std::vector<std::string> command = query["command"].texts();
    const std::string output = outputOf(command, advice());
    const auto card = compileRegex(query["card"]);
    re2::StringPiece rest = pieceOf(output);
    bool found = false;
    for (std::string name; RE2::FindAndConsume(&rest, *card, &name); found = true)
      addList(name, command[0], false);
    if (!found) fail(cat(command[0], " lists no GPU; ", advice()));
  }

  const Node& table_;
};

}  // namespace

std::vector<std::string> resolveArchitectures(const Options& options, const Node& arch) {
  const Node table = builtInDocument("parts/architectures", options.target).value_or(Node());
  Resolver resolver(table);
  const bool isOption = !options.architectures.empty();
  resolver.addList(join(arch.texts(), ","), isOption ? "--arch" : "the setting 'arch'", isOption);
  for (const std::string& variable : table["variables"].texts()) {
    if (resolver.names.empty()) resolver.addList(environmentVariable(variable), variable, true);
  }
  return resolver.names;
}

}  // namespace hipify
