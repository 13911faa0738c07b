#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "driver/invocation.h"
#include "tree/plan.h"

namespace hipify::driver {

/// Where the compiler sees the compatibility headers. No such folder exists.
inline constexpr std::string_view kSupportFolder = "/hipify-cpp/include";

/// A source and the project's headers that it includes, translated in memory. Every include stays
/// as it is written, and the compiler is shown each translation under its original's name.
class TranslatedUnit {
 public:
  /// `moreFiles` are headers that the preprocessor has found.
  TranslatedUnit(Options options, const Invocation::Input& source, const CompileFlags& flags,
                 const Words& moreFiles);

  const Settings& settings() const { return profile_.settings; }
  const std::vector<Finding>& findings() const { return findings_; }
  /// As the compiler will spell them, without those that it finds in a system folder.
  const Words& projectFiles() const { return projectFiles_; }

  /// Whether a macro or `#include_next` names a header, which only the preprocessor can find.
  bool hasComputedIncludes() const { return hasComputedIncludes_; }

  /// `-D` and `-U` flags may name CUDA too. A macro that the tables rename gets both its names.
  Words translateMacroFlags(const Words& flags);
  /// Equal if the compiler would see the same.
  uint64_t hash() const;

  /// Returns the path at which the compiler will see it.
  std::string addSupportFile(const std::string& name, std::string_view text);
  /// Writes the translations into a new folder, and returns the flags that show them.
  Words writeOverlay(const std::string& folder, bool isRelocatable) const;

 private:
  struct File {
    std::string shownPath;
    std::string original;
    Translation translation;
    bool isSystem = false;
    std::set<std::string> spellings;  // Absolute and normal, with links unresolved.
  };

  void addFile(const std::string& path, bool isSystem);
  void addInclude(std::string_view includerFolder, const IncludeName& include, bool isSystem);
  SourceFile sourceFileOf(const std::string& path) const;
  std::string withValueTranslated(const std::string& flag);
  void survey();
  void translateFiles();

  Profile profile_;
  Plan plan_;
  Invocation::Input source_;
  Words searchFolders_;
  size_t firstSystemFolder_ = 0;
  std::map<std::string, File> files_;  // By real path.
  Words projectFiles_;
  std::vector<Finding> findings_;
  std::map<std::string, std::string> supportFiles_;  // By path.
  bool hasComputedIncludes_ = false;
};

}  // namespace hipify::driver
