#pragma once

#include <map>
#include <string>
#include <vector>

#include "nvcc/option_table.h"
#include "target/compile_commands.h"

namespace hipify::driver {

using nvcc::Words;

/// What one command line of nvcc asks for, with its flags converted.
struct Invocation {
  enum class Goal { Program, Archive, DeviceLink, Object, Module, Preprocessed, Dependencies };
  enum class Language { Cuda, Cxx, C, Linker };
  /// A file, or a flag whose position among the linker's files matters.
  struct Input {
    std::string text;
    Language language = Language::Linker;
  };

  /// Reads options files, and the variables through which nvcc takes more flags.
  Invocation(const Words& arguments, const nvcc::OptionTable& table);

  /// Both take an option's long name. The last use of it decides.
  bool has(const std::string& option) const { return values.contains(option); }
  std::string valueOf(const std::string& option) const;

  Words sources() const;
  /// `name` with its extension replaced, in the folder of the outputs.
  std::string outputNamedAfter(const std::string& name, std::string_view extension) const;

  Goal goal = Goal::Program;
  std::vector<Input> inputs;
  CompileFlags project;  ///< Its folders are spelled as they were given.
  Words compileFlags;    ///< Those that `project` does not hold.
  Words linkFlags;
  bool isRelocatable = false;
  unsigned lowestCapability = 0;  ///< Among the GPUs that are named: 70 for sm_70.
  Words warnings;
  std::map<std::string, Words> values;  ///< Of every option that was given, by its long name.
};

}  // namespace hipify::driver
