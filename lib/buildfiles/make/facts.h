// What the Makefiles that include each other say together.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "buildfiles/flags.h"
#include "buildfiles/make/syntax.h"

namespace hipify::buildfiles {

/// What parts the simple commands of a recipe's line.
inline constexpr std::string_view kShellOperators = ";&|`()";

/// The variable that a word ends with. A prefix such as `$(QUIET)` may be joined to a compiler's.
std::string_view lastReference(std::string_view word);

/// Calls `visit` for each run of words between operators.
void forEachSimpleCommand(std::span<Word> words, const std::function<void(std::span<Word>)>& visit);

class MakeFacts {
 public:
  enum class Tool { Other, Nvcc, Host };
  /// The compiler that a simple command runs, and the place of its word.
  struct Program {
    Tool tool = Tool::Other;
    size_t index = 0;
  };

  /// `elsewhere` has the variables of all the tree's Makefiles, and `exported` those of the ones
  /// that export any.
  MakeFacts(const Port& port, const std::vector<std::string_view>& texts,
            const Variables& elsewhere, const Variables& exported);

  Program programOf(const Texts& command) const;
  bool mayBeNvcc(std::string_view variable) const { return nvcc_.contains(variable); }
  /// Whether the variable is nvcc in one branch, and the host's compiler in another.
  bool isEitherCompiler(std::string_view variable) const {
    return nvcc_.contains(variable) && host_.contains(variable);
  }
  /// Whether the words may expand to one that the pattern matches.
  bool mayHave(std::string_view pattern, const Texts& words) const;

  Variables variables;
  FlagFlow flow;
  Names libraryNames;  ///< The variables whose words get `-l` before them.
  bool usesCuda = false;
  bool hasRelocatableCode = false;
  bool hasDeviceLinkStep = false;
  bool givesNvccOpenMp = false;
  /// Along with the compiler, where the flags that recipes get would override it.
  bool asksForNewerStandard = false;

 private:
  void findCompilers(const Variables& elsewhere);
  Tool toolOf(std::string_view word) const;

  const Port& port_;
  Names nvcc_;
  Names host_;
};

/// The Makefiles of a tree, by their paths.
class MakeTree {
 public:
  MakeTree(const Port& port, const std::map<std::string, std::string>& texts);

  const MakeFacts& factsOf(const std::string& path) const { return *facts_.at(path); }
  bool isIncluded(const std::string& path) const { return included_.contains(path); }

 private:
  std::map<std::string, std::shared_ptr<const MakeFacts>> facts_;
  Names included_;
};

}  // namespace hipify::buildfiles
