#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "mapping/dictionary.h"
#include "profile/path_condition.h"
#include "profile/settings.h"
#include "source/macros.h"
#include "support/lazy.h"

namespace hipify {

/// One way of compiling a file, which decides the macros that are known before it is read.
struct Configuration {
  enum class Kind : char {
    Cuda,        ///< The project's own build for CUDA, as far as the marks of the target show.
    Target,      ///< Its own build for the target, likewise.
    Ported,      ///< Of an untranslated text: what its tests will mean after translation.
    Translated,  ///< Of a translated text: what the target's compiler makes of it.
  };
  Kind kind;
  bool isDevicePass = false;
  unsigned capability = 0;  ///< As in `__CUDA_ARCH__`; 0 for the chosen one.
};

/// What is known of the target and of CUDA: parts/platform*.yaml, with the profile's settings.
class Platform {
 public:
  /// The lists of macros that `overrides` has take the place of the profile's. All but it must
  /// outlive the platform.
  Platform(const Settings& settings, const Dictionary& dictionary, const Node& overrides = {});
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;

  /// A key of parts/platform.TARGET.yaml, else of parts/platform.yaml.
  const Node& operator[](std::string_view key) const;
  const std::string& title() const { return (*this)["title"].text(); }
  const Settings& settings() const { return settings_; }

  /// The profile's tables, then the built-in ones even if the profile has none of them.
  Dictionary::Entry findName(std::string_view name) const;
  Dictionary::HeaderEntry findHeader(std::string_view path) const;
  /// The built-in tables, if the profile translates by others; else null.
  const Dictionary* fallbackTables() const { return fallback_->get(); }

  /// Whether a test of the macro shows that its author has thought of the target.
  bool marksTarget(std::string_view macro) const;
  /// Whether it marks the target, but only the project's build can define it and no setting does.
  bool isUnsetSwitch(std::string_view macro) const { return unsetSwitches_.contains(macro); }
  /// Whether it is worth looking the macro up in headers, to see if it stands for a mark.
  bool mayDeriveFromMark(std::string_view macro) const;
  bool isNativeInclude(std::string_view header) const;
  bool isHostSource(std::string_view path) const { return hostSources_.matches(path); }
  bool isDeviceSource(std::string_view path) const { return deviceSources_.matches(path); }
  const std::vector<std::string>& deviceMarks() const { return deviceMarks_; }
  const std::vector<std::string>& hostMarks() const { return hostMarks_; }
  /// Whether a search folder belongs to a toolkit or the system, and not to the project.
  bool isForeignFolder(const std::string& folder) const;

  /// The compute capabilities above the chosen one, in order.
  const std::vector<unsigned>& newerCapabilities() const { return newerCapabilities_; }
  /// Whether the device pass and the host pass know different things of the macro.
  bool differsByPass(std::string_view macro) const;

  /// Where a macro is asked for.
  struct Place {
    bool isHostSource = false;
    bool namesTarget = false;  ///< The `#if` chain tests a mark, so translation leaves it alone.
  };
  /// Null if nothing is known of it.
  const Macro* predefined(std::string_view name, Configuration configuration, Place place) const;

 private:
  /// By who defines them: any compiler, the GPU's compiler, and its device pass.
  struct Layers {
    Macros always;
    Macros device;
    Macros devicePass;

    const Macro* find(std::string_view name, bool isDevicePass, bool isHostSource) const;
  };

  void readMarks(const Node& overrides);
  void readTranslated();
  void addLayers(Layers& layers, const Node& lists, unsigned capability) const;
  void applyCommandLine(Macros& macros) const;
  const Macro* ported(std::string_view name, Configuration configuration, Place place) const;
  const Macro* translated(std::string_view name, Configuration configuration, Place place) const;

  const Settings& settings_;
  const Dictionary& dictionary_;
  Node commonFacts_;
  Node targetFacts_;
  Lazy<std::unique_ptr<Dictionary>> fallback_;
  PathCondition hostSources_;
  PathCondition deviceSources_;
  std::vector<std::string> deviceMarks_;
  std::vector<std::string> hostMarks_;
  std::vector<std::string> markPrefixes_;
  std::vector<std::string> hints_;
  std::vector<unsigned> newerCapabilities_;
  std::set<std::string, std::less<>> marks_;
  std::set<std::string, std::less<>> cudaMacros_;
  std::set<std::string, std::less<>> unsetSwitches_;
  Macros cuda_;
  Macros target_;
  Layers translated_;
  std::map<unsigned, Layers> ported_;  // By capability.
};

}  // namespace hipify
