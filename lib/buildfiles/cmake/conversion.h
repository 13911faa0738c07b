// One command of a CMake file on its way to the target. commands.cpp, targets.cpp and find_cuda.cpp
// know what commands mean. arguments.cpp and flag_arguments.cpp convert whatever they leave.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "buildfiles/cmake/facts.h"

namespace hipify::buildfiles {

/// What becomes of a command.
struct CMakeOutcome {
  /// What the command does about the toolkit.
  enum class Toolkit { Nothing, Searches, Enables, MayEnable, Finds, MayFind };

  std::string text;  ///< Empty if it is removed.
  Texts before;      ///< Further commands.
  Texts after;
  Toolkit toolkit = Toolkit::Nothing;
  bool replacesFindCuda = false;
  Texts packages;  ///< That the command's imported targets come from.
};

/// The target's `names`, `values` and `expressions`, compiled.
class CMakeNames {
 public:
  explicit CMakeNames(const Port& port);

  /// What the first matching rule of that list makes of a name.
  std::optional<std::string> find(std::string_view list, const std::string& name) const;
  std::string withNewExpressions(std::string text) const;

 private:
  struct Rule {
    std::unique_ptr<const RE2> pattern;
    std::string replacement;
  };
  std::map<std::string, std::vector<Rule>, std::less<>> lists_;
};

class CMakeConversion {
 public:
  struct Context {
    const Port& port;
    const CMakeNames& names;
    const CMakeFacts& facts;
    Changes& changes;
    std::string_view text;  ///< Of the file.
    bool concernsCuda;
    bool findsToolkitOnlyBelow;
  };

  CMakeConversion(const Context& context, const CMakeCommand& command);
  CMakeOutcome run();

 private:
  enum class Destination { Options, FlagString, CommandLine };

  // commands.cpp
  void convertCommand();
  void convertLanguages();
  void convertLanguageInList();
  void convertPackage();
  void convertAssignment(const Assignment& assignment);
  void convertArchitectureList();
  void convertStandard(size_t index);
  void convertSearch();
  void convertCondition();
  void convertProgramRuns();
  void defineNamesOfTemplates();
  void markProse();
  bool isIdle(const std::string& arguments) const;

  // targets.cpp
  void convertTarget(const std::string& kind);
  void markSources(size_t begin, size_t end);
  void convertProperties();
  void convertProperty(size_t name, size_t end, const std::string& targets);
  Texts separableCommands(std::string_view key, const std::string& value,
                          const std::string& targets = {}) const;

  // find_cuda.cpp
  void convertFindCudaCommand();
  void convertFindCudaTarget();
  void convertFindCudaObjects(size_t list);
  std::string takeOptions();

  // arguments.cpp
  std::string convertArguments(size_t begin, size_t end, bool isWhole);
  void convertPiece(Piece& piece);
  std::string withNewNames(const Piece& piece);
  std::optional<std::string> newName(const Piece& piece, const std::string& name, bool isExpanded);
  std::optional<std::string> valueOf(const std::string& name, size_t at);
  std::string importedTargets(const nvcc::Library& library, std::string_view subject, size_t at);
  void reportArchitectureNumbers(const std::vector<Piece>& pieces);

  // flag_arguments.cpp
  bool hasLikelyNvccFlag() const;
  void convertFlagsIn(std::vector<Piece>& pieces);
  std::string spelled(Texts flags, const Piece& piece) const;
  void reportKeptFlags(const Piece& piece);

  Word& argument(size_t index) { return arguments_[index]; }
  /// The argument gets this text, and no further conversion.
  void settle(size_t index, std::string text);
  void dropArguments(size_t begin, size_t end);
  /// The command gives way to these.
  void replaceBy(Texts commands);
  const Node& fact(std::string_view key) const { return port_["cmake"][key]; }
  Texts lines(std::string_view key, const Port::Fillings& more = {}) const {
    return port_.filled(fact(key), more);
  }
  /// Empty if CMake has no language for the target, and a module compiles its sources.
  const std::string& language() const { return fact("language").text(); }

  const Context& context_;
  const Port& port_;
  const CMakeFacts& facts_;
  Changes& changes_;
  const CMakeCommand& command_;
  std::string name_;  // As it is to be written.
  std::vector<Word> arguments_;
  std::set<size_t> settled_;
  std::set<size_t> prose_;
  Reader reader_ = Reader::Unknown;
  Destination destination_ = Destination::Options;
  bool listsLibraries_ = false;
  bool isReplaced_ = false;
  CMakeOutcome outcome_;
};

}  // namespace hipify::buildfiles
