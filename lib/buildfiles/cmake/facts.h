// What all CMake files of a tree say together. Variables and functions reach from one to another.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "buildfiles/cmake/pieces.h"
#include "buildfiles/cmake/syntax.h"
#include "buildfiles/flags.h"

namespace hipify::buildfiles {

/// The variable that a command sets, and the arguments that make up its value.
struct Assignment {
  size_t variable = 0;
  size_t begin = 0;
  size_t end = 0;
};
std::optional<Assignment> assignmentIn(const CMakeCommand& command);

/// Whether the command's arguments are options for compilers or linkers.
bool takesOptions(const CMakeCommand& command);
bool takesLibraries(const CMakeCommand& command);
bool runsPrograms(const CMakeCommand& command);

class CMakeFacts {
 public:
  /// `texts` are by their paths. `templates` are the files that `configure_file` may read.
  CMakeFacts(const Port& port, const std::map<std::string, std::string>& texts,
             const std::vector<std::string_view>& templates);

  /// Whether the file, or one in a folder that it leads to, has to do with CUDA.
  bool concernsCuda(const std::string& path) const;
  /// Whether the words may expand to one that has that variable's value in it.
  bool dependsOn(const Texts& words, std::string_view variable) const {
    return variables.reachedFrom({words}).contains(variable);
  }
  /// Whether it is a project's topmost file, and only the folders below it find the toolkit.
  bool findsToolkitOnlyBelow(const std::string& path) const;
  bool isNvcc(const std::string& word) const;
  /// Whether a variable may give CUDA to this `project` or `enable_language`.
  bool mayEnableCuda(const CMakeCommand& command) const;

  Variables variables;
  FlagFlow flow;
  Names flagStrings;   ///< Their flags end up in one string, and not in a list.
  Names commandWords;  ///< They end up in a command line.
  Names libraryLists;
  Names languageLists;  ///< Of those that are enabled, or are to be.
  Names targets;
  Names namesInTemplates;
  /// The files that enable CUDA or find its toolkit.
  Names finders;
  bool usesOpenMp = false;
  /// Any program may link it, through libraries that other folders make.
  bool hasRelocatableCode = false;
  bool usesLinkKeywords = false;
  bool usesFindCuda = false;

 private:
  struct Uses;
  void add(const std::string& path, const CMakeCommand& command, Uses& uses);

  const Port& port_;
  Names files_;
  Names cudaFiles_;
};

}  // namespace hipify::buildfiles
