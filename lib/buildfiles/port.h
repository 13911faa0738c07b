// What every kind of build file needs to know of a port. The facts are in
// mappings/projects/parts/build-systems*.yaml.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <re2/re2.h>

#include "buildfiles/changes.h"
#include "buildfiles/words.h"
#include "mapping/dictionary.h"
#include "nvcc/option_table.h"
#include "profile/settings.h"
#include "target/port_flags.h"

namespace hipify::buildfiles {

class Port {
 public:
  using Fillings = std::map<std::string, std::string>;

  /// The first two must outlive it. `compilerMacros` are those of nvcc's that the sources mention.
  Port(const Settings& settings, const Dictionary& dictionary, PortFlags flags,
       Texts compilerMacros = {});

  /// A key of the target's facts, else of those that all targets share.
  const Node& operator[](std::string_view key) const;
  /// Whether one of the facts' `patterns` matches the whole text.
  bool is(std::string_view pattern, std::string_view text) const;
  /// Whether it matches a part.
  bool has(std::string_view pattern, std::string_view text) const;
  /// With `{{NAME}}` replaced, by `more` or by a fact such as `defines`. A line that needs an
  /// empty value is left out.
  Texts filled(const Node& lines, const Fillings& more = {}) const;
  std::string filledText(const Node& text, const Fillings& more = {}) const;

  const Settings& settings() const { return settings_; }
  const Dictionary& dictionary() const { return dictionary_; }
  const nvcc::OptionTable& options() const { return options_; }
  const PortFlags& flags() const { return flags_; }
  /// The macros of every build, as a shell takes them.
  const std::string& defineFlags() const { return fillings_.at("define-flags"); }
  bool sourcesMention(const std::string& compilerMacro) const;
  bool keepsNames() const { return settings_.keepNames || settings_.inPlace; }

  /// Whether the word has the extension of a source that nvcc compiles as CUDA, or is a pattern
  /// that covers it.
  bool namesDeviceSource(std::string_view word) const;
  /// With the extensions that sources have after translation, also in patterns.
  std::string withNewExtensions(std::string_view word) const;
  /// For a pattern such as `*.c*`, one more that finds the renamed sources. Else empty.
  std::string furtherPattern(std::string_view word) const;
  /// `text`, which the word has become so far, with `root` for the toolkit's folder and the
  /// target's files for CUDA's libraries. Empty if it is a library that need not be linked.
  std::string withNewPaths(const Word& word, std::string text, const std::string& root,
                           Changes& changes) const;
  /// A macro's definition, with the names that the tables give the sources. A variable's name
  /// stays.
  std::string withNewMacros(std::string_view definition) const;
  /// Whether the word is nvcc's name, or a path that ends in it.
  bool namesNvcc(std::string_view word) const { return is("nvcc", withoutQuotes(word)); }

 private:
  const RE2& pattern(std::string_view name) const;

  const Settings& settings_;
  const Dictionary& dictionary_;
  PortFlags flags_;
  Texts compilerMacros_;
  nvcc::OptionTable options_;
  Node commonFacts_;
  Node targetFacts_;
  Fillings fillings_;
  std::map<std::string, std::unique_ptr<const RE2>, std::less<>> patterns_;
};

// What findings say in every kind of build file.
inline constexpr const char* kMissingLibrary =
    "has no counterpart, and is left out; code that calls it will not link";
inline constexpr const char* kGeneratedSource =
    "is made by the build, so it is not translated; have its generator write the target's code";

}  // namespace hipify::buildfiles
