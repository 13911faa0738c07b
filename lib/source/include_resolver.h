#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "source/file_index.h"
#include "support/lazy.h"

namespace hipify {

struct IncludeName {
  std::string name;  ///< With forward slashes.
  bool quoted = false;
};

/// The includes of a text, found without lexing it. One in a block comment counts too.
std::vector<IncludeName> scanIncludes(std::string_view text);

/// Finds the project's own file that an `#include` names.
class IncludeResolver {
 public:
  enum class Route {
    None,
    Beside,        ///< Relative to the including file.
    SearchFolder,  ///< Through `-I`.
    Likely,        ///< In a folder that builds nearly always search: the root, or an `include`.
    Guess,         ///< Some project file ends with that path.
  };
  struct Found {
    Route route = Route::None;
    std::string source;  ///< Absolute.
    explicit operator bool() const { return route != Route::None; }
  };

  struct Places {
    std::string root;
    std::vector<std::string> searchFolders;  ///< Real paths, as are the next.
    std::vector<std::string> likelyFolders;
    /// Lists what lies under the root, relative to it. It is called when a guess is first needed.
    std::function<PathList()> listFiles;
  };

  IncludeResolver() : IncludeResolver(Places()) {}
  explicit IncludeResolver(Places places);

  Found resolve(std::string_view includer, std::string_view name, bool quoted) const;

 private:
  struct Hits {
    std::vector<Found> named;  ///< In the folders of `Places`.
    std::vector<Found> usual;  ///< In the root and its `include`, which no list of files need hold.
  };
  /// What does not depend on the includer is looked up only once.
  struct Memory {
    std::mutex mutex;
    std::unordered_map<std::string, Hits> inFolders;
  };

  const Hits& findInFolders(const std::string& name) const;

  Places places_;
  std::shared_ptr<const Lazy<FileIndex>> files_;
  std::shared_ptr<Memory> memory_ = std::make_shared<Memory>();
};

}  // namespace hipify
