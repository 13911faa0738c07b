#pragma once

#include <string>
#include <vector>

#include "profile/settings.h"
#include "target/compile_commands.h"
#include "target/port_flags.h"

namespace hipify {

/// The target's compiler and headers, found and driven as `toolchainSettings` says.
class Toolchain {
 public:
  enum class Use {
    Parse,    ///< With our own Clang, so only the headers are needed.
    Syntax,   ///< The compiler checks the syntax.
    Objects,  ///< It generates code too.
  };
  struct Choice {
    Use use = Use::Objects;
    std::string compiler;                    ///< A path or a name. Default: the installed one.
    std::vector<std::string> architectures;  ///< Default: the settings', else the usual one.
  };

  /// Throws a Failure that says what to install if something is missing.
  Toolchain(const Settings& settings, Choice choice);

  const std::string& compiler() const { return compiler_; }
  /// The installation, which holds `include`. Empty if a compiler that was named finds its own.
  const std::string& root() const { return root_; }
  const std::vector<std::string>& architectures() const { return choice_.architectures; }
  const std::string& installAdvice() const { return settings_["install"].text(); }
  const Node& settings() const { return settings_; }

  /// The language of a translated file: an entry of `languages`, or null if it is not compiled.
  /// `hasKernels` overrides its extension.
  const Node* languageOf(std::string_view output, bool hasKernels) const;
  const Node& deviceLanguage() const { return settings_.required("languages").items().front(); }

  /// All that decides how a source is read: the language, the GPUs, the toolkit, `port`, and the
  /// project's own flags. It lacks the compiler, the action such as `-c`, and the files.
  std::vector<std::string> flags(const Node& language, const PortFlags& port,
                                 CompileFlags project = {}) const;
  /// A list of flags with `{root}`, `{architecture}` and `{device-libraries}` filled in.
  std::vector<std::string> expand(const Node& flags) const {
    std::vector<std::string> words;
    append(flags, words);
    return words;
  }
  /// For diagnostics that a program will read.
  std::vector<std::string> plainDiagnostics() const { return settings_["plain-flags"].texts(); }

  /// Throws a Failure that says what to install, if this error of the compiler's is about the
  /// toolchain and not about a source.
  void refuseIfOwnFault(const std::string& error) const;

 private:
  void append(const Node& flags, std::vector<std::string>& command) const;

  Node settings_;
  Choice choice_;
  std::string compiler_;
  std::string root_;
  std::string deviceLibraries_;
};

/// Another of hipify-cpp's programs: the one beside this, else the one on PATH. Empty if neither.
std::string findCompanion(const std::string& name);

}  // namespace hipify
