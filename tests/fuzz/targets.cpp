#include "fuzz/targets.h"

#include <cstdio>
#include <cstdlib>

#include <llvm/ADT/StringRef.h>

#include "adapters/musa/porting_script.h"
#include "adapters/musa/python_regex.h"
#include "adapters/python/interpreter.h"
#include "adapters/pytorch/build_script.h"
#include "adapters/pytorch/hipify_module.h"
#include "adapters/pytorch/mappings_module.h"
#include "adapters/table_formats.h"
#include "buildfiles/cmake/syntax.h"
#include "helpers/fixtures.h"
#include "hipify/report.h"
#include "mapping/json_pairs.h"
#include "mapping/table.h"
#include "profile/path_rules.h"
#include "source/declarations.h"
#include "source/launches.h"
#include "source/liveness.h"
#include "source/macros.h"
#include "support/data/json.h"
#include "support/data/packing.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/memo_file.h"
#include "support/paths.h"
#include "target/compile_commands.h"
#include "tree/checking/baseline.h"
#include "tree/originals.h"
#include "tree/patch_file.h"
#include "tree/state.h"

namespace hipify::test {
namespace {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

const Scratch& scratch() {
  static const Scratch kScratch;
  return kScratch;
}

Translator translatorFor(const Options& options) {
  auto translator = Translator::create(options);
  if (!translator) throw Failure(translator.error());
  return *translator;
}

void translateChecked(const Translator& translator, const std::string& text, const char* path) {
  const Translation result = translator.translate(text, path);
  require(!result.failed || result.text == text, "a rejected text is unchanged");
  require(!result.edits.empty() || result.text == text, "no edit, no change");
  require(unifiedDiff({path, path}, text, result).empty() == (result.text == text),
          "a diff is empty only for equal texts");
}

void fuzzPython(const std::string& input) {
  const python::Module module("fuzz.py", input);
  failureOf([&] { readPyTorchTables(module, "6.4"); });
  python::Interpreter interpreter(module);
  interpreter.run(module.statements());
  failureOf([&] { interpreter.reportingAt(0, [&] { return interpreter.globals().toNode(); }); });
}

/// Two Python files, with a NUL between them.
void fuzzScripts(const std::string& input) {
  const auto [first, second] = llvm::StringRef(input).split('\0');
  for (const char* name : {"hipify_python.py", "cuda_porting.py"}) scratch().write(name, first);
  for (const char* name : {"cuda_to_hip_mappings.py", "match_rewrite.py"})
    scratch().write(name, second);
  failureOf([&] { ruleOfSubstitution(first, second, {}); });
  const std::string folder = scratch().path(), release = "6.4";
  const Node settings;
  std::set<std::string> read;
  const auto memo = std::make_shared<MemoFile>();
  failureOf([&] { readHipifyModule(folder, {{settings, read}, folder, folder, release, memo}); });
  failureOf([&] { readPortingScript(scratch().path()); });
  followBuildScript(python::Module("build_amd.py", first.str()), scratch().path(), {});
}

void fuzzYaml(const std::string& input) {
  const Node document = parseYaml(input, "fuzz.yaml");
  require(Unpacker(Packer().node(document).bytes()).node(nullptr).hash() == document.hash(),
          "packing keeps a document");
  failureOf([&] {
    const std::string packed = Table::fromDocument(document, "fuzz.yaml").pack();
    require(Table::unpack(packed).pack() == packed, "packing keeps a table");
  });
  failureOf([&] {
    const PathCondition condition(document);
    require(!condition.matches("a/b/c.cu") || condition.mayMatchBelow("a/b"),
            "a walk enters every folder with a match");
  });
  failureOf([&] { PathRules(document).apply("a/b/c.cu"); });
}

void fuzzProfile(const std::string& input) {
  translateChecked(translatorFor({.target = "rocm", .profileYaml = input}),
                   "#include <cuda.h>\n#if A\nvoid f() { cudaFree(p); k<<<1, 2>>>(x); }\n#endif\n",
                   "a/b.cu");
}

void fuzzJson(const std::string& input) {
  scratch().write("compile_commands.json", input);
  const std::string path = scratch().path("compile_commands.json");
  failureOf([&] { return CompileCommands(path); });
  failureOf([&] { readJsonMap(path); });
  failureOf([&] { JsonPairs().read(path); });
  failureOf([&] {
    CheckResult result;
    applyBaseline(path, Selection(CheckOptions()), result);
  });
  parseJson(input, path);
}

/// The input gets the checksums that would otherwise keep it from the parser.
void fuzzState(const std::string& input) {
  const std::string withChecksum = Packer().text(input).number(hashOf(input)).bytes();
  scratch().write(".hipify-cpp/state", "hipify-cpp state\n\x01" + withChecksum);
  scratch().write(".hipify-cpp/journal", withChecksum + input);
  scratch().write(cat(".hipify-cpp/originals/", hexadecimal(hashOf("a")), "-0"), input);
  const State state(scratch().path());
  for (const Record& record : state.records.all()) {
    require(staysInside(record.output), "a record stays in the root");
    require(state.records.find(record.output)->packed() == record.packed(), "a record is found");
  }
  for (const std::string& folder : state.createdFolders)
    require(staysInside(folder), "a folder stays in the root");
  require(Originals(state.folder()).allOf("a").size() <= 1, "a file holds one original");
}

void requireSameTokensAfterACut(const std::string& input, const Tokens& tokens) {
  const size_t begin = input.size() / 2, end = begin + input.size() / 16;
  const std::string cut = input.substr(0, begin) + input.substr(end);
  const Move moves[] = {{{begin, end}, {begin, begin}}};
  const Tokens whole(cut), patched(cut, tokens, moves);
  require(patched.size() == whole.size(), "lexing an edit finds as many tokens as lexing all");
  for (size_t index = 0; index < whole.size(); ++index) {
    require(patched[index].begin == whole[index].begin && patched[index].text == whole[index].text,
            "lexing an edit finds the same tokens as lexing all");
  }
}

void fuzzSource(const std::string& input) {
  const Tokens tokens(input);
  requireSameTokensAfterACut(input, tokens);
  for (size_t index = 1; index < tokens.size(); ++index)
    require(tokens[index - 1].end() <= tokens[index].begin, "tokens are in order");
  require(findLaunches(tokens).empty() || mayHoldLaunch(input, true), "the scan misses no launch");
  static const std::vector<Translator> kTranslators = {
      translatorFor(
          {.target = "rocm", .launch = LaunchStyle::Macro, .comments = true, .strings = true}),
      translatorFor({.target = "musa"})};
  for (const Translator& translator : kTranslators) translateChecked(translator, input, "a.cu");
}

void fuzzCondition(const std::string& input) {
  const Tokens tokens(input);
  const Conditionals conditionals(tokens);
  const Liveness liveness(tokens, conditionals,
                          [](std::string_view, const Chain*) { return nullptr; });
  for (const Branch& branch : conditionals.branches()) {
    const bool isCompiled = liveness.of({0, &branch, false}) != Truth::False;
    require(!isCompiled || liveness.isSelected(branch) != Truth::False,
            "only a selected branch is compiled");
  }
  const Scopes scopes(tokens);
  const Declarations declarations(tokens, scopes);
  for (const Declaration& declaration : declarations.all())
    require(declarations.at(declaration.name) != nullptr, "declarations are in order");
}

void fuzzCMake(const std::string& input) {
  require(buildfiles::CMakeFile(input).code.size() == input.size(), "offsets are the same");
  static const Translator kTranslator = translatorFor(
      {.target = "rocm", .profileYaml = "sources: [{use: build-files}]", .buildFiles = true});
  translateChecked(kTranslator, input, "CMakeLists.txt");
}

void fuzzPatch(const std::string& input) {
  for (const FilePatch& file : parsePatch(input, "fuzz.patch")) {
    for (const std::string& path : {file.oldPath, file.newPath})
      require(path.empty() || staysInside(path), "a patch stays in the root");
    applyHunks(applyHunks("a\nb\nc\n", file.hunks).text, reversed(file).hunks);
  }
}

constexpr FuzzTarget kTargets[] = {{"python", fuzzPython}, {"scripts", fuzzScripts},
                                   {"yaml", fuzzYaml},     {"profile", fuzzProfile},
                                   {"json", fuzzJson},     {"state", fuzzState},
                                   {"source", fuzzSource}, {"condition", fuzzCondition},
                                   {"cmake", fuzzCMake},   {"patch", fuzzPatch}};

}  // namespace

bool FuzzTarget::accepts(const std::string& input) const {
  return !failureOf([&] { run(input); });
}

std::span<const FuzzTarget> fuzzTargets() { return kTargets; }

}  // namespace hipify::test
