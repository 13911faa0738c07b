#include "buildfiles/cmake/facts.h"

#include <llvm/ADT/STLExtras.h>

#include "support/paths.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

using llvm::is_contained;

std::optional<Assignment> assignmentInList(const CMakeCommand& command) {
  const std::string operation = command.value(0);
  const size_t size = command.size();
  if (is_contained({"APPEND", "PREPEND", "INSERT"}, operation)) return Assignment{1, 2, size};
  if (is_contained({"GET", "JOIN", "SUBLIST"}, operation)) return Assignment{size - 1, 1, 2};
  return std::nullopt;
}

std::optional<Assignment> assignmentInString(const CMakeCommand& command) {
  const std::string operation = command.value(0);
  const size_t size = command.size();
  if (is_contained({"APPEND", "PREPEND", "CONCAT"}, operation)) return Assignment{1, 2, size};
  if (operation == "JOIN") return Assignment{2, 3, size};
  if (operation == "REPLACE") return Assignment{3, 4, size};
  if (operation == "REGEX" && command.value(1) == "REPLACE") return Assignment{4, 5, size};
  if (operation == "STRIP") return Assignment{2, 1, 2};
  return std::nullopt;
}

Texts valuesBetween(const std::vector<Piece>& pieces, size_t begin, size_t end) {
  std::vector<Piece> chosen = pieces;
  std::erase_if(
      chosen, [&](const Piece& piece) { return piece.argument < begin || piece.argument >= end; });
  return valuesOf(chosen);
}

Texts valuesFor(std::vector<Piece> pieces, Piece::Language language) {
  std::erase_if(pieces, [&](const Piece& piece) { return piece.language != language; });
  return valuesOf(pieces);
}

/// The arguments that name the languages which the command enables.
Texts languagesOf(const CMakeCommand& command) {
  if (command.name != "project" && command.name != "enable_language") return {};
  Texts languages;
  for (size_t index = command.name == "project" ? 1 : 0; index < command.size(); ++index) {
    if (index == 0 ||
        !is_contained({"VERSION", "DESCRIPTION", "HOMEPAGE_URL"}, command.value(index - 1)))
      languages.push_back(command.value(index));
  }
  return languages;
}

}  // namespace

std::optional<Assignment> assignmentIn(const CMakeCommand& command) {
  const std::string& name = command.name;
  std::optional<Assignment> found;
  if (name == "set") found = {0, 1, std::min(command.find("CACHE"), command.find("PARENT_SCOPE"))};
  if (name == "option") found = {0, 2, command.size()};
  if (is_contained({"foreach", "find_program", "find_library", "find_path", "cuda_compile"}, name))
    found = {0, 1, command.size()};
  if (name == "aux_source_directory") found = {1, 0, 1};
  if (name == "file" && command.value(0).starts_with("GLOB")) found = {1, 2, command.size()};
  if (name == "list") found = assignmentInList(command);
  if (name == "string") found = assignmentInString(command);
  return found && found->variable < command.size() ? found : std::nullopt;
}

bool takesOptions(const CMakeCommand& command) {
  return command.name.ends_with("_compile_options") || command.name.ends_with("_link_options") ||
         command.name == "add_definitions";
}

bool takesLibraries(const CMakeCommand& command) {
  return command.name == "target_link_libraries" || command.name == "link_libraries";
}

bool runsPrograms(const CMakeCommand& command) {
  return is_contained(
      {"add_custom_command", "add_custom_target", "execute_process", "exec_program"}, command.name);
}

struct CMakeFacts::Uses {
  std::vector<Texts> nvcc, host, commands, libraries, languages;
};

CMakeFacts::CMakeFacts(const Port& port, const std::map<std::string, std::string>& texts,
                       const std::vector<std::string_view>& templates)
    : port_(port) {
  Uses uses;
  for (const auto& [path, text] : texts) {
    const CMakeFile file(text);
    files_.insert(path);
    usesOpenMp |= port.has("openmp", file.code);
    if (port.has("cuda", file.code)) cudaFiles_.insert(path);
    for (const CMakeCommand& command : file.commands) add(path, command, uses);
  }
  Texts strings;
  for (const auto& [name, values] : variables.all()) {
    if (port.is("cmake-host-flags", name)) uses.host.push_back({cat("${", name, '}')});
    if (port.is("cmake-flag-string", name)) strings.push_back(cat("${", name, '}'));
  }
  for (const Texts& command : uses.commands) {
    const auto program =
        llvm::find_if(command, [&](const std::string& word) { return isNvcc(word); });
    if (program != command.end()) uses.nvcc.emplace_back(program + 1, command.end());
  }
  flagStrings = variables.reachedFrom({strings});
  commandWords = variables.reachedFrom(uses.commands);
  libraryLists = variables.reachedFrom(uses.libraries);
  languageLists = variables.reachedFrom(uses.languages);
  flow = FlagFlow(port, variables, std::move(uses.nvcc), uses.host);

  static const RE2 kUse(R"((?:@|\$\{|cmakedefine(?:01)?[ \t]+)(\w*CUDA\w*))", RE2::Latin1);
  for (const std::string_view whole : templates) {
    re2::StringPiece text = pieceOf(whole);
    for (std::string name; RE2::FindAndConsume(&text, kUse, &name);) namesInTemplates.insert(name);
  }
}

void CMakeFacts::add(const std::string& path, const CMakeCommand& command, Uses& uses) {
  const std::string& name = command.name;
  const std::vector<Piece> pieces = splitIntoPieces(command.arguments.words);
  const Texts values = valuesOf(pieces);
  if (const auto assignment = assignmentIn(command)) {
    Texts value = valuesBetween(pieces, assignment->begin, assignment->end);
    // These name variables without expanding them.
    if ((name == "list" && assignment->begin == 1) || (name == "foreach" && command.has("LISTS"))) {
      for (std::string& word : value) word = cat("${", word, '}');
    }
    if (name == "aux_source_directory") value = {"*.cu"};
    variables.assign(command.value(assignment->variable), std::move(value));
  }
  uses.nvcc.push_back(valuesFor(pieces, Piece::Language::Cuda));
  uses.host.push_back(valuesFor(pieces, Piece::Language::Other));
  if (takesOptions(command)) uses.host.push_back(valuesFor(pieces, Piece::Language::Any));
  if (takesLibraries(command)) uses.libraries.push_back(values);
  if (runsPrograms(command)) uses.commands.push_back(values);
  uses.languages.push_back(languagesOf(command));
  if (command.has("ENABLED_LANGUAGES"))
    uses.languages.push_back({cat("${", command.value(0), '}')});
  if (name.starts_with("cuda_"))
    uses.nvcc.push_back(valuesBetween(pieces, command.find("OPTIONS"), command.size()));
  if (name.ends_with("add_library") || name == "project") targets.insert(command.value(0));

  const bool enables = (name == "project" || name == "enable_language") && command.has("CUDA");
  const bool finds =
      name == "find_package" && is_contained({"CUDA", "CUDAToolkit"}, command.value(0));
  if (enables || finds) finders.insert(path);
  usesFindCuda |=
      name.starts_with("cuda_add_") || name == "cuda_compile" || name == "cuda_wrap_srcs";
  usesLinkKeywords |= takesLibraries(command) && (command.has("PUBLIC") || command.has("PRIVATE"));
  for (const std::string& value : values) {
    hasRelocatableCode |=
        port_.is("relocatable-flag", value) || port_.is("cmake-separable-variable", value);
  }
}

bool CMakeFacts::concernsCuda(const std::string& path) const {
  if (fileNameOf(path) != "CMakeLists.txt") return !cudaFiles_.empty();
  const std::string_view folder = folderOf(path);
  return llvm::any_of(cudaFiles_, [&](const std::string& file) {
    return folder.empty() || isWithin(file, folder);
  });
}

bool CMakeFacts::findsToolkitOnlyBelow(const std::string& path) const {
  constexpr std::string_view kList = "CMakeLists.txt";
  const std::string_view folder = folderOf(path);
  const auto isBelow = [&](const std::string& file) {
    return fileNameOf(file) == kList && file != path && (folder.empty() || isWithin(file, folder));
  };
  const bool isTopmost = folder.empty() || !files_.contains(joinPath(folderOf(folder), kList));
  return fileNameOf(path) == kList && isTopmost && !finders.empty() &&
         llvm::all_of(finders, isBelow);
}

bool CMakeFacts::mayEnableCuda(const CMakeCommand& command) const {
  return is_contained(variables.expansionOf(languagesOf(command)), "CUDA");
}

bool CMakeFacts::isNvcc(const std::string& word) const {
  const auto namesIt = [&](const std::string& each) {
    return port_.namesNvcc(each) || port_.is("nvcc-variable", soleReference(each));
  };
  if (namesIt(word)) return true;
  return llvm::any_of(variables.valuesOf(soleReference(word)), [&](const Texts& value) {
    return !value.empty() &&
           (namesIt(value[0]) || (value[0] == "NAMES" && llvm::any_of(value, namesIt)));
  });
}

}  // namespace hipify::buildfiles
