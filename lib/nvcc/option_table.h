// nvcc's command line, and what a target's compiler is told in its place. The rows are in
// mappings/projects/parts/nvcc-options.yaml, which explains their keys.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/data/node.h"

namespace hipify::nvcc {

using Words = std::vector<std::string>;

enum class Takes { Nothing, Value, List, Flags };
/// The commands that need an option.
enum class Stage { Compile, Link, Both };

struct Option {
  std::string name;  ///< The long one, without its dashes.
  std::string shortName;
  Takes takes = Takes::Nothing;
  Stage stage = Stage::Compile;
  Node row;
};

/// An option with its values, or a word that is none.
struct Argument {
  enum class Kind { Option, Input, Unknown };
  Kind kind = Kind::Input;
  const Option* option = nullptr;
  /// Lists are split. For an input or an unknown option, the word. Empty if the value is missing.
  Words values;
  size_t firstWord = 0;
  size_t wordCount = 1;

  bool is(std::string_view name) const { return option != nullptr && option->name == name; }
};

struct Conversion {
  enum class Action {
    Pass,    ///< The target's compiler has the same option. `flags` has it in that spelling.
    Change,  ///< `flags` takes its place.
    Drop,    ///< It means nothing on the target.
    Refuse,  ///< The target has nothing like it, and the build would be wrong without it.
    Drive,   ///< It needs steps or files of its own, which only hipify-nvcc provides.
  };
  Action action = Action::Pass;
  Words flags;
  std::string reason;  ///< A clause, for all but `Pass` and `Change`.
};

struct Library {
  std::string name;    ///< CUDA's, as `-l` takes it.
  Words replacements;  ///< Empty if nothing need be linked, or if it is missing.
  bool isMissing = false;
  Node row;  ///< For the keys that only build files need.
};

class OptionTable {
 public:
  /// With `roc`, the vendor's own libraries take the place of their portable wrappers.
  explicit OptionTable(std::string_view target, bool roc = false);
  OptionTable(const OptionTable&) = delete;
  OptionTable& operator=(const OptionTable&) = delete;

  /// Never fails, so that it can read a part of a command from a build file.
  std::vector<Argument> parse(const Words& words) const;
  /// An input passes. An unknown option is converted as a flag for the host's compiler.
  Conversion convert(const Argument& argument) const;
  /// What the target's compiler is told in place of a flag for the host's compiler.
  Words convertHostFlag(const std::string& flag) const;

  /// `name` is as `-l` takes it, with or without `_static`. Null if it is none of CUDA's.
  const Library* findLibrary(std::string_view name) const;
  /// The same for a name such as `libcublas.so.12`. A project's own `libcuda.a` is none of CUDA's.
  const Library* findLibraryFile(std::string_view file) const;

  const std::vector<Option>& options() const { return options_; }
  const std::vector<Library>& libraries() const { return libraries_; }
  /// The target's parts/nvcc document.
  const Node& targetFacts() const { return targetFacts_; }
  /// The whole of parts/nvcc-options.
  const Node& commonFacts() const { return commonFacts_; }

 private:
  Argument parseOption(const Words& words, size_t index) const;
  Conversion convertValue(const Option& option, const std::string& value) const;

  Node targetFacts_;
  Node commonFacts_;
  std::vector<Option> options_;
  std::map<std::string, size_t, std::less<>> indexByName_;
  std::vector<Library> libraries_;
};

/// An option's value, at each comma that no backslash, quotation marks or parentheses protect.
Words splitList(std::string_view text);
/// Into words, by the quoting of a shell, with nothing expanded.
Words splitCommandLine(std::string_view text);

}  // namespace hipify::nvcc
