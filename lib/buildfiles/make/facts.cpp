#include "buildfiles/make/facts.h"

#include <algorithm>

#include <llvm/ADT/IntEqClasses.h>
#include <llvm/ADT/STLExtras.h>

#include "support/paths.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

using Kind = MakeLine::Kind;

WordList bodyOf(std::string_view text, const MakeLine& line, std::string_view operators = "") {
  return splitShellWords(text.substr(line.body.begin, line.body.end - line.body.begin), 0,
                         operators);
}

Texts plainTexts(std::span<const Word> words) {
  Texts texts = textsOf(words);
  for (std::string& text : texts) text = withoutQuotes(text);
  return texts;
}

void addAssignments(std::string_view text, Variables& variables) {
  for (const MakeLine& line : parseMakefile(text)) {
    if (!line.variable.empty())
      variables.assign(line.variable, plainTexts(bodyOf(text, line).words));
  }
  static const RE2 kLoop(R"(\$[({]foreach\s+(\w+)\s*,\s*(\$[({]\w+[)}])\s*,)", RE2::Latin1);
  re2::StringPiece rest = pieceOf(text);
  for (std::string name, list; RE2::FindAndConsume(&rest, kLoop, &name, &list);)
    variables.assign(name, {list});
}

/// The paths that an `include` may mean. What precedes its last expansion is unknown.
std::vector<size_t> filesMeantBy(std::string name, const std::string& includer,
                                 const Texts& paths) {
  const size_t expansion = name.find_last_of(")}");
  const std::string beside = normalPath(joinPath(folderOf(includer), name));
  if (const auto found = llvm::find(paths, beside); found != paths.end())
    return {size_t(found - paths.begin())};
  name.erase(0, expansion + 1);
  name.erase(0, name.rfind("../") == npos ? 0 : name.rfind("../") + 3);
  if (!name.starts_with('/')) name.insert(0, "/");
  std::vector<size_t> meant;
  for (size_t index = 0; index < paths.size(); ++index) {
    if (paths[index] != includer && ('/' + paths[index]).ends_with(name)) meant.push_back(index);
  }
  return meant;
}

}  // namespace

std::string_view lastReference(std::string_view word) {
  const size_t last = word.rfind('$');
  return last == npos ? "" : soleReference(word.substr(last));
}

void forEachSimpleCommand(std::span<Word> words,
                          const std::function<void(std::span<Word>)>& visit) {
  while (!words.empty()) {
    const size_t size = std::ranges::find_if(words, &Word::isSyntax) - words.begin();
    if (size > 0) visit(words.first(size));
    words = words.subspan(std::min(size + 1, words.size()));
  }
}

MakeFacts::MakeFacts(const Port& port, const std::vector<std::string_view>& texts,
                     const Variables& elsewhere, const Variables& exported)
    : port_(port) {
  std::vector<Texts> commands, libraryLists;
  for (const std::string_view text : texts) {
    addAssignments(text, variables);
    for (const MakeLine& line : parseMakefile(text)) {
      WordList list = bodyOf(text, line, line.kind == Kind::Command ? kShellOperators : "");
      for (const std::string& word : plainTexts(list.words)) {
        usesCuda |= port.has("cuda", word);
        hasRelocatableCode |= port.is("relocatable-flag", word);
        hasDeviceLinkStep |= port.is("device-link-flag", word);
        if (port.has("library-prefix", word)) libraryLists.push_back({word});
      }
      if (line.kind != Kind::Command) continue;
      forEachSimpleCommand(list.words,
                           [&](std::span<Word> words) { commands.push_back(plainTexts(words)); });
    }
  }
  for (const std::string& name : variables.reachedFrom(commands)) {
    const auto isCudas = [&](const std::string& word) { return port.has("cuda", word); };
    usesCuda |= !variables.isAssigned(name) &&
                llvm::any_of(exported.expansionOf({cat("$(", name, ')')}), isCudas);
  }
  libraryNames = variables.reachedFrom(libraryLists);
  findCompilers(elsewhere);
  for (const std::string& name : nvcc_)
    asksForNewerStandard |= mayHave("newer-standard", {cat("$(", name, ')')});
  std::vector<Texts> toNvcc, toHost;
  // make's built-in rules use these.
  for (const auto& [compiler, flags] : {std::pair("CC", "$(CFLAGS)"), {"CXX", "$(CXXFLAGS)"}}) {
    if (nvcc_.contains(compiler)) toNvcc.push_back({flags});
  }
  for (const Texts& command : commands) {
    const auto [tool, index] = programOf(command);
    if (tool == Tool::Other || isEitherCompiler(lastReference(command[index]))) continue;
    (tool == Tool::Nvcc ? toNvcc : toHost).emplace_back(command.begin() + index, command.end());
    usesCuda |= tool == Tool::Nvcc;
  }
  for (const Texts& words : toNvcc) {
    for (const std::string& word : variables.expansionOf(words))
      givesNvccOpenMp |= port.has("openmp", word);
  }
  flow = FlagFlow(port, variables, std::move(toNvcc), toHost);
}

void MakeFacts::findCompilers(const Variables& elsewhere) {
  std::map<std::string, const std::vector<Texts>*> known;
  for (const Variables* source : {&elsewhere, &std::as_const(variables)}) {
    for (const auto& [name, values] : source->all()) known[name] = &values;
  }
  for (const char* name : {"CC", "CXX"}) {
    if (variables.isAssigned(name)) continue;
    known.erase(name);
    host_.emplace(name);
  }
  for (bool foundMore = true; std::exchange(foundMore, false);) {
    for (const auto& [name, values] : known) {
      for (const Texts& value : *values) {
        const Tool tool = programOf(value).tool;
        if (tool != Tool::Other)
          foundMore |= (tool == Tool::Nvcc ? nvcc_ : host_).insert(name).second;
      }
    }
  }
}

MakeFacts::Tool MakeFacts::toolOf(std::string_view word) const {
  word.remove_prefix(std::min(word.find_first_not_of("@+-"), word.size()));
  if (port_.namesNvcc(word) || port_.is("nvcc-search", word)) return Tool::Nvcc;
  if (port_.is("host-compiler", word)) return Tool::Host;
  const std::string_view name = lastReference(word);
  if (nvcc_.contains(name)) return Tool::Nvcc;
  if (host_.contains(name)) return Tool::Host;
  if (variables.isAssigned(name)) return Tool::Other;
  if (port_.is("nvcc-variable", name)) return Tool::Nvcc;
  return port_.is("host-compiler-variable", name) ? Tool::Host : Tool::Other;
}

MakeFacts::Program MakeFacts::programOf(const Texts& command) const {
  for (size_t index = 0; index < command.size(); ++index) {
    const std::string word = withoutQuotes(command[index]);
    if (port_.is("command-prefix", word)) continue;
    if (const Tool tool = toolOf(word); tool != Tool::Other) return {tool, index};
    // A variable may hold a launcher, or nothing. One that holds echo takes plain words as text,
    // but NVIDIA's samples set it only to show their commands.
    if (!word.ends_with(')') && !word.ends_with('}')) break;
    const bool isBeforeVariable = index + 1 < command.size() && command[index + 1].starts_with('$');
    if (!isBeforeVariable && mayHave("printing", {word})) break;
  }
  return {};
}

bool MakeFacts::mayHave(std::string_view pattern, const Texts& words) const {
  return llvm::any_of(variables.expansionOf(words),
                      [&](const std::string& word) { return port_.is(pattern, word); });
}

MakeTree::MakeTree(const Port& port, const std::map<std::string, std::string>& texts) {
  Texts paths;
  Variables everywhere, exported;
  for (const auto& [path, text] : texts) {
    paths.push_back(path);
    addAssignments(text, everywhere);
    if (port.has("exporting", text)) addAssignments(text, exported);
  }
  std::vector<std::set<size_t>> includes(paths.size());
  for (size_t index = 0; index < paths.size(); ++index) {
    const std::string& text = texts.at(paths[index]);
    for (const MakeLine& line : parseMakefile(text)) {
      if (line.kind != Kind::Include) continue;
      for (const std::string& name : plainTexts(bodyOf(text, line).words)) {
        for (const size_t meant : filesMeantBy(name, paths[index], paths)) {
          includes[index].insert(meant);
          included_.insert(paths[meant]);
        }
      }
    }
  }

  llvm::IntEqClasses families(paths.size());
  for (size_t index = 0; index < paths.size(); ++index) {
    for (const size_t included : includes[index]) families.join(index, included);
  }
  std::map<unsigned, std::vector<std::string_view>> members;
  for (size_t index = 0; index < paths.size(); ++index)
    members[families.findLeader(index)].push_back(texts.at(paths[index]));
  for (size_t index = 0; index < paths.size(); ++index) {
    // A family's leader is its first member.
    const unsigned leader = families.findLeader(index);
    facts_[paths[index]] =
        leader == index ? std::make_shared<MakeFacts>(port, members[leader], everywhere, exported)
                        : facts_.at(paths[leader]);
  }
}

}  // namespace hipify::buildfiles
