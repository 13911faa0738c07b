// What a macro stands for is whatever the translator makes of its name, so that a file that the
// host's compiler reads agrees with the translated ones that it is linked to.

#include "driver/toolkit/host_headers.h"

#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "support/built_in.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "target/port_flags.h"
#include "tree/dependencies.h"
#include "tree/plan.h"
#include "tree/translate_text.h"

namespace hipify::driver {
namespace {

constexpr std::string_view kStart =
    "/* Written by hipify-cpp toolkit. */\n#pragma GCC system_header\n";
/// Keeps the name of a macro from being translated along with its value.
constexpr std::string_view kKey = "#define toolkit_key_";
constexpr size_t kMostArguments = 10;
constexpr unsigned kFirstAbsentError = 20'000;

constexpr std::string_view kByCount = R"(
#define HIPIFY_PASTE(a, b) a##b
#define HIPIFY_PICK(name, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, count, ...) HIPIFY_PASTE(name, count)
#define HIPIFY_BY_COUNT(name, ...) HIPIFY_PICK(name, __VA_ARGS__, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
)";

class HeaderWriter {
 public:
  HeaderWriter(const Profile& profile, const Node& facts, const std::string& targetHeaders)
      : profile_(profile), facts_(facts), targetHeaders_(targetHeaders), plan_(profile) {
    preparePasses(profile);
    plan_.project().includes = {};
    plan_.project().standalone = false;
    openHeaders(plan_.project(), [](const std::string& path) { return readFile(path); });
    for (const Node& rule : profile.settings["call-rules"].items()) {
      for (const std::string& name : rule["names"].texts()) namesWithRules_.insert(name);
    }
  }

  std::map<std::string, std::string> run() {
    std::map<std::string, std::set<std::string>> namesByLibrary;
    std::map<std::string, std::string> libraryOfHeader;
    for (const auto* tables :
         {&profile_.dictionary->builtIn(), &profile_.dictionary->overrides()}) {
      for (const Table& table : *tables) {
        for (const Row& row : table.rows()) {
          const std::string library(row.facts->library.empty() ? "runtime" : row.facts->library);
          if (row.facts->kind == RowKind::Header && !contains(row.from, "*"))
            libraryOfHeader.emplace(row.from, library);
          if (row.facts->kind == RowKind::Name && !contains(row.from, ":") &&
              !isTestedMacro(row.from))
            namesByLibrary[library].emplace(row.from);
        }
      }
    }
    for (const std::string& library : facts_["device-only"].texts()) namesByLibrary.erase(library);
    for (const auto& [library, names] : namesByLibrary) writeNames(library, names);
    for (const auto& [header, library] : libraryOfHeader) writeHeader(header, library);
    writePlatform();
    return std::move(files_);
  }

 private:
  static std::string namesFile(std::string_view library) { return cat("hipify/", library, ".h"); }

  /// Code asks whether these are defined, so they cannot stand for their counterparts.
  bool isTestedMacro(std::string_view name) const {
    return profile_.settings["macro-renames"].has(name) ||
           llvm::is_contained((*profile_.platform)["undefines"].texts(), name);
  }

  std::string translate(const std::string& text) {
    const SourceFile file{"/toolkit.h", "toolkit.h", "toolkit.h", {&profile_.mainGroup()}};
    Requirements requirements;
    std::string result = translateText(text, file, plan_.project(), {}, requirements).text;
    for (const std::string& name : requirements.supportFiles)
      files_[name] = findBuiltInFile("support/" + name)->bytes;
    return result;
  }

  /// A call that a rule rewrites has a macro for each number of arguments.
  static std::string probeForCalls(const std::string& name) {
    std::string text =
        cat(kKey, name, "(...) HIPIFY_BY_COUNT(hipify_", name, "_, __VA_ARGS__)(__VA_ARGS__)\n");
    std::string parameters = "a1";
    for (size_t count = 1; count <= kMostArguments; parameters += cat(", a", ++count))
      text += cat(kKey, "hipify_", name, '_', count, '(', parameters, ") ", name, '(', parameters,
                  ")\n");
    return text;
  }

  void writeNames(const std::string& library, const std::set<std::string>& names) {
    // Some queries are mended only in a file that reads these members.
    std::string probe = "int members = properties.major + properties.minor;\n";
    for (const std::string& name : names)
      probe +=
          namesWithRules_.contains(name) ? probeForCalls(name) : cat(kKey, name, ' ', name, '\n');

    const auto absentError = compileRegex(facts_["absent-errors"]);
    std::string text;
    const std::string translated = translate(probe);
    for (llvm::StringRef line : llvm::split(translated, '\n')) {
      if (line.starts_with("#define HIPIFY_") || line.starts_with("#include \""))
        text += cat(line.str(), '\n');
      if (!line.consume_front(kKey)) continue;
      const auto [name, value] = line.split(' ');
      if (facts_["own-names"].has(name)) {
        text += cat("#define ", name.str(), ' ', facts_["own-names"][name].text(), '\n');
      } else if (name != value) {
        text += cat("#define ", line.str(), '\n');
      } else if (isAbsent(name) && fullMatch(name, *absentError)) {
        text += cat("#define ", name.str(), ' ', nextAbsentError_++, '\n');
      }
    }
    const bool needsCxx = llvm::is_contained(facts_["cxx-only"].texts(), library);
    files_[namesFile(library)] = cat(
        kStart, "#pragma once\n", needsCxx ? cat("#ifdef __cplusplus\n", text, "#endif\n") : text);
  }

  bool isAbsent(std::string_view name) const {
    return profile_.dictionary->findName(name).to.empty();
  }

  void writeHeader(const std::string& header, const std::string& library) {
    const std::string counterpart = profile_.dictionary->findHeader(header).to;
    const std::string inclusion = translate(cat("#include <", header, ">\n"));
    const bool isMissing = !targetHeaders_.empty() &&
                           contains(inclusion, cat('<', counterpart, '>')) &&
                           !isFile(joinPath(targetHeaders_, counterpart));
    if (isMissing || contains(inclusion, cat('<', header, '>'))) return;

    std::string text = cat(kStart, "#include <hipify/platform.h>\n",
                           facts_["preludes"][library].text(), inclusion);
    std::vector<std::string> libraries = facts_["shared-names"].texts();
    llvm::append_range(libraries, facts_["more-names"][library].texts());
    libraries.push_back(library);
    for (const std::string& each : libraries) {
      if (files_.contains(namesFile(each))) text += cat("#include <", namesFile(each), ">\n");
    }
    files_[header] = text + "#include <hipify/guards.h>\n";
  }

  void writePlatform() {
    std::string text = cat(kStart, "#pragma once\n");
    const auto define = [&](const std::string& macro) {
      const auto [name, value] = llvm::StringRef(macro).split('=');
      text += cat("#ifndef ", name.str(), "\n#define ", name.str(), ' ',
                  value.empty() ? "1" : value.str(), "\n#endif\n");
    };
    const PortFlags port(profile_.settings);
    for (const std::string& macro : port.defines()) define(macro);
    for (const std::string& macro : (*profile_.platform)["ported"]["defines"].texts())
      define(macro);
    for (const std::string& word : profile_.settings["dropped-words"].texts())
      text += cat("#define ", word, '\n');
    for (const auto& [member, name] : profile_.settings["member-names"].entries())
      text += cat("#define ", member, ' ', name.text(), '\n');
    files_["hipify/platform.h"] = cat(text, kByCount, facts_["preludes"]["all"].text());

    // Code tests CUDA's include guards to learn what has been included.
    const std::vector<std::string> compilerMacros = (*profile_.platform)["cuda-macros"].texts();
    text = kStart;
    for (const auto& [guard, counterpart] : profile_.settings["macro-renames"].entries()) {
      if (llvm::is_contained(compilerMacros, guard)) continue;
      text += cat("#if defined(", counterpart.text(), ") && !defined(", guard, ")\n#define ", guard,
                  "\n#endif\n");
    }
    files_["hipify/guards.h"] = text;
  }

  const Profile& profile_;
  const Node& facts_;
  const std::string& targetHeaders_;
  Plan plan_;
  std::set<std::string> namesWithRules_;
  std::map<std::string, std::string> files_;
  unsigned nextAbsentError_ = kFirstAbsentError;
};

}  // namespace

std::map<std::string, std::string> hostHeaders(const Profile& profile, const Node& facts,
                                               const std::string& targetHeaders) {
  return HeaderWriter(profile, facts, targetHeaders).run();
}

}  // namespace hipify::driver
