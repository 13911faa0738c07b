// The part of CMakeConversion that knows what commands mean.

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/cmake/conversion.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

using llvm::is_contained;
using Toolkit = CMakeOutcome::Toolkit;

constexpr std::string_view kArchitectures = "CMAKE_CUDA_ARCHITECTURES";

}  // namespace

CMakeConversion::CMakeConversion(const Context& context, const CMakeCommand& command)
    : context_(context),
      port_(context.port),
      facts_(context.facts),
      changes_(context.changes),
      command_(command),
      name_(context.text.substr(command.range.begin, command.name.size())),
      arguments_(command.arguments.words) {}

CMakeOutcome CMakeConversion::run() {
  markProse();
  convertCommand();
  if (isReplaced_) return std::move(outcome_);
  const size_t nameEnd = command_.range.begin + command_.name.size();
  const std::string arguments = convertArguments(0, arguments_.size(), /*isWhole=*/true);
  const bool isEmptied = arguments != command_.arguments.joined() && isIdle(arguments);
  if (!isEmptied) {
    outcome_.text =
        cat(name_, context_.text.substr(nameEnd, command_.firstArgument - nameEnd), arguments, ')');
  }
  return std::move(outcome_);
}

/// Whether the command does nothing with these arguments.
bool CMakeConversion::isIdle(const std::string& arguments) const {
  const Texts words = textsOf(splitShellWords(arguments, 0, "\"").words);
  if (command_.name == "set") return words.size() == 2 && soleReference(words[1]) == words[0];
  return port_.is("cmake-idle-command", cat(command_.name, '(', arguments, ')'));
}

void CMakeConversion::settle(size_t index, std::string text) {
  argument(index).text = std::move(text);
  settled_.insert(index);
}

void CMakeConversion::dropArguments(size_t begin, size_t end) {
  for (; begin < end; ++begin) settle(begin, {Word::kDropped});
}

void CMakeConversion::replaceBy(Texts commands) {
  isReplaced_ = true;
  if (commands.empty()) return;
  outcome_.text = commands.front();
  outcome_.after.assign(commands.begin() + 1, commands.end());
}

void CMakeConversion::markProse() {
  for (size_t index = 0; index < command_.size(); ++index) {
    const bool follows =
        index > 0 && is_contained({"COMMENT", "DESCRIPTION", "DOC"}, command_.value(index - 1));
    const bool isHelp = (command_.name == "option" && index == 1) ||
                        (index > 1 && command_.value(index - 2) == "CACHE");
    if (command_.name == "message" || follows || isHelp) prose_.insert(index);
  }
}

void CMakeConversion::convertCommand() {
  const std::string& name = command_.name;
  listsLibraries_ = takesLibraries(command_);
  if (takesOptions(command_)) reader_ = hasLikelyNvccFlag() ? Reader::Nvcc : Reader::Host;
  convertLanguageInList();
  if (is_contained({"project", "enable_language", "check_language"}, name)) {
    convertLanguages();
  } else if (name == "find_package" || name == "find_dependency" || name == "include") {
    convertPackage();
  } else if (is_contained({"find_library", "find_path", "find_file", "find_program"}, name)) {
    convertSearch();
  } else if (contains(name, "et_") && contains(name, "propert")) {
    convertProperties();
  } else if (is_contained({"if", "elseif", "while", "else", "endif"}, name)) {
    convertCondition();
  } else if (runsPrograms(command_)) {
    convertProgramRuns();
  } else if (name.starts_with("cuda_")) {
    convertFindCudaCommand();
  } else if (is_contained({"add_executable", "add_library", "target_sources"}, name)) {
    convertTarget(name);
  } else if (name == "configure_file") {
    defineNamesOfTemplates();
  } else if (name == "target_compile_features") {
    for (size_t index = 1; index < command_.size(); ++index) convertStandard(index);
  } else if (name == "aux_source_directory" && command_.size() == 2 && !port_.keepsNames()) {
    if (context_.concernsCuda)
      outcome_.after =
          lines("more-sources", {{"folder", command_.value(0)}, {"list", command_.value(1)}});
  } else if (name == "list" && command_.value(1) == kArchitectures &&
             !port_.is("cmake-list-query", command_.value(0))) {
    convertArchitectureList();
  } else if (const auto assignment = assignmentIn(command_)) {
    convertAssignment(*assignment);
  }
}

void CMakeConversion::convertLanguages() {
  const size_t index = command_.find("CUDA", command_.name == "project" ? 1 : 0);
  if (index == command_.size()) {
    if (facts_.mayEnableCuda(command_)) outcome_.toolkit = Toolkit::MayEnable;
    return;
  }
  const bool checks = command_.name == "check_language";
  outcome_.toolkit = checks ? Toolkit::Searches : Toolkit::Enables;
  // The target's package looks for threads, which CMake can do only in C or C++.
  const bool lacksHost = command_.name == "project" && !command_.has("C") && !command_.has("CXX");
  if (!language().empty()) return settle(index, language() + (lacksHost ? " CXX" : ""));
  if (checks) return changes_.warn(argument(index).at, "CUDA", fact("no-language").text());
  settle(index, command_.has("CXX") ? std::string{Word::kDropped} : "CXX");
}

/// As in `list(APPEND LANGUAGES CUDA)` or `if("CUDA" IN_LIST LANGUAGES)`.
void CMakeConversion::convertLanguageInList() {
  if (!is_contained({"set", "list", "if", "elseif"}, command_.name)) return;
  const auto namesList = [&](size_t index) {
    const std::string value = command_.value(index);
    return facts_.languageLists.contains(value) ||
           facts_.languageLists.contains(soleReference(value));
  };
  const bool isTest = command_.name.ends_with("if");
  for (size_t index = 0; (index = command_.find("CUDA", index)) < command_.size(); ++index) {
    // In a test, an operator stands between the two.
    const bool isLanguage = isTest ? namesList(index + 2) || (index > 1 && namesList(index - 2))
                                   : index > 0 && namesList(command_.name == "list" ? 1 : 0);
    if (!isLanguage) continue;
    if (language().empty()) {
      changes_.warn(argument(index).at, "CUDA", fact("no-language").text());
    } else {
      settle(index, replaceAll(argument(index).text, "CUDA", language()));
    }
  }
}

void CMakeConversion::convertPackage() {
  const std::string package = command_.value(0);
  const bool includes = command_.name == "include";
  if (!is_contained({"CUDA", "CUDAToolkit"},
                    includes ? replaceAll(package, "Find", "") : package) ||
      (includes && !package.starts_with("Find"))) {
    if (port_.is("cmake-nvidia-package", package))
      changes_.warn(argument(0).at, package, "is a package of NVIDIA's, and is not converted");
    return;
  }
  // Versions, components and hints are all of CUDA's.
  std::string text = cat(includes ? "find_package" : name_, '(', fact("package").text());
  const bool isRequired = command_.has("REQUIRED");
  for (const char* keyword : {"REQUIRED", "QUIET"}) {
    if (command_.has(keyword)) text += cat(' ', keyword);
  }
  replaceBy({text + ')'});
  // A package's configuration must not change the projects that use it.
  if (command_.name == "find_dependency") return;
  outcome_.toolkit = isRequired ? Toolkit::Finds : Toolkit::MayFind;
  if (!package.ends_with("CUDA")) return;
  outcome_.replacesFindCuda = facts_.usesFindCuda;
  for (const char* name : {"CUDA_LIBRARIES", "CUDA_VERSION"}) {
    // The project changes these, so they stay variables.
    const auto value = context_.names.find("values", name);
    if (value && facts_.variables.isAssigned(name))
      outcome_.after.push_back(cat("set(", name, ' ', *value, ')'));
  }
}

void CMakeConversion::convertAssignment(const Assignment& assignment) {
  const std::string variable = command_.value(assignment.variable);
  const std::string value = command_.value(assignment.begin);
  if (variable == kArchitectures) return convertArchitectureList();
  if (port_.is("cmake-dropped-variable", variable)) {
    changes_.note(command_.range.begin, variable, "is about NVIDIA's compiler, and is dropped");
    return replaceBy({});
  }
  if (command_.name == "set" && port_.is("cmake-separable-variable", variable) &&
      fact("separable").isList()) {
    return replaceBy(separableCommands("all-separable", value));
  }
  if (port_.is("cmake-standard", variable)) convertStandard(assignment.begin);
  if (command_.name == "option" || command_.name == "foreach") return;
  reader_ = facts_.flow.readerOf(variable);
  listsLibraries_ =
      facts_.libraryLists.contains(variable) && !port_.is("cmake-flag-string", variable);
  if (facts_.commandWords.contains(variable)) destination_ = Destination::CommandLine;
  if (facts_.flagStrings.contains(variable)) destination_ = Destination::FlagString;

  // -Xcompiler takes a list with commas, and the target's compiler takes its flags one by one.
  const size_t glue = command_.find(",");
  if (facts_.flow.forwarded.contains(variable) && glue < command_.size()) settle(glue, "\" \"");
}

/// The GPUs are those of --arch, or else those that the build is configured with.
void CMakeConversion::convertArchitectureList() {
  const Texts chosen = lines("chosen-architectures");
  if (command_.name == "set" && !chosen.empty() && command_.size() > 1) {
    settle(1, chosen[0]);
    dropArguments(2, assignmentIn(command_)->end);
    return;
  }
  if (chosen.empty())
    changes_.note(command_.range.begin, kArchitectures, fact("architecture-advice").text());
  replaceBy({});
}

void CMakeConversion::convertStandard(size_t index) {
  static const RE2 kStandard(R"((cuda_std_|cxx_std_|)(\d\d))");
  std::string prefix, year;
  if (!context_.concernsCuda || !fullMatch(command_.value(index), kStandard, &prefix, &year))
    return;
  const std::string raised = port_.flags().standard("c++" + year).substr(3);
  if (raised == year) return;
  changes_.note(argument(index).at, command_.value(index),
                cat("becomes ", raised, ", which the target's headers need"));
  argument(index).text = prefix + raised;
}

void CMakeConversion::convertSearch() {
  for (size_t index = 1; index < command_.size(); ++index) {
    const std::string name = command_.value(index);
    if (port_.is("cmake-search-keyword", name)) break;
    if (command_.name == "find_program" && port_.namesNvcc(name)) {
      outcome_.toolkit = Toolkit::Searches;
      return replaceBy({cat("set(", argument(0).text, " \"", fact("compiler").text(), "\")")});
    }
    const std::string header = port_.dictionary().findHeader(name).to;
    const nvcc::Library* library = port_.options().findLibrary(name);
    if (command_.name != "find_library") {
      if (header.empty()) continue;
      settle(index, header);
    } else if (library == nullptr) {
      continue;
    } else if (library->replacements.empty()) {
      changes_.warn(argument(index).at, name, "has no counterpart to find");
    } else {
      settle(index, library->replacements.front());
    }
    outcome_.toolkit = Toolkit::Searches;
  }
}

/// In a condition, a name stands for its variable's value.
void CMakeConversion::convertCondition() {
  const auto isOperator = [&](size_t index) {
    return port_.is("cmake-comparison", command_.value(index));
  };
  for (size_t index = 0; index < command_.size(); ++index) {
    const std::string name = command_.value(index);
    const auto value = valueOf(name, argument(index).at);
    if (!value) continue;
    const bool isCompared = isOperator(index + 1) || (index > 0 && isOperator(index - 1));
    settle(index, isCompared ? cat('"', *value, '"') : value->empty() ? "FALSE" : "TRUE");
    if (index > 0 && command_.value(index - 1) == "DEFINED") dropArguments(index - 1, index);
  }
}

void CMakeConversion::convertProgramRuns() {
  destination_ = Destination::CommandLine;
  const bool copies = port_.has("cmake-copying", command_.arguments.joined());
  std::string section;
  for (size_t index = 0; index < command_.size(); ++index) {
    const std::string value = command_.value(index);
    if (port_.is("cmake-keyword", value)) section = value;
    if (value.ends_with(".cu") && copies && section == "COMMAND" && !port_.keepsNames())
      changes_.warn(argument(index).at, value,
                    "is copied under its new name; a program that opens it must use that name");
    if (value.ends_with(".cu") && !copies && (section == "OUTPUT" || section == "BYPRODUCTS"))
      changes_.warn(argument(index).at, value, kGeneratedSource);
    const bool isProgram = index == 0 || command_.value(index - 1) == "COMMAND";
    if (!isProgram || !facts_.isNvcc(value)) continue;
    if (port_.is("version-flag", command_.value(index + 1))) {
      settle(index,
             cat("${CMAKE_COMMAND} -E echo \"", port_.filledText(port_["version-line"]), '"'));
      dropArguments(index + 1, index + 2);
    } else if (!command_.name.starts_with("add_")) {
      changes_.warn(argument(index).at, value,
                    "is now the target's compiler; check what the project makes of its answer");
    } else {
      reader_ = Reader::Nvcc;
      const std::string compiler = port_.namesNvcc(value)
                                       ? fact("compiler").text()
                                       : convertArguments(index, index + 1, false);
      settle(index, cat(trimmed(compiler), ' ', port_.filledText(fact("command-flags"))));
    }
  }
}

/// A template is not converted, so it must find the variables under their old names.
void CMakeConversion::defineNamesOfTemplates() {
  for (const std::string& name : facts_.namesInTemplates) {
    const auto renamed = context_.names.find("names", name);
    const auto value = renamed ? cat("${", *renamed, '}') : valueOf(name, command_.range.begin);
    if (value) outcome_.before.push_back(cat("set(", name, " \"", *value, "\")"));
  }
}

}  // namespace hipify::buildfiles
