#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hipify/translate.h"
#include "tree/output_tree.h"

namespace hipify {

/// What a folder of patches would do to a tree, worked out in memory.
class Patches {
 public:
  /// Takes the `.patch` and `.diff` files below `folder`, in the order of their paths, and leaves
  /// out those that the tree holds already. One that does not fit throws a Failure.
  Patches(const std::string& folder, std::string root);

  /// With `undoable`, the root's state folder keeps what `undoPatches` needs.
  void write(bool undoable) const;

  bool addsOrRemovesFiles() const;
  /// A note for the summary.
  Finding summary(bool dryRun) const;

  struct Content {
    std::optional<std::string> bytes;  ///< Nothing if there is no file.
    std::optional<unsigned> mode;
    bool operator==(const Content&) const = default;
  };
  using Contents = std::map<std::string, Content>;

 private:
  std::string root_;
  Contents before_;
  Contents after_;
  size_t applied_ = 0;
  size_t skipped_ = 0;
};

/// Part of `clean`, after translations in place are undone.
void undoPatches(OutputTree& tree, const CleanOptions& options, TreeResult& result);

}  // namespace hipify
