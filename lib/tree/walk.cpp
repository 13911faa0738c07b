#include "tree/walk.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include <llvm/Support/FileSystem.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "tree/state.h"

namespace hipify {
namespace {

namespace fs = llvm::sys::fs;

class Walker {
 public:
  Walker(const std::string& root, const WalkRules& rules, Listing& listing)
      : root_(root), rules_(rules), listing_(listing) {}

  void list(const std::string& folder) {
    const std::string absolute = joinPath(root_, folder);
    if (rules_.followsLinks) {
      // A link back to a folder that is being listed would never end.
      std::string real = realPath(absolute);
      if (std::ranges::any_of(
              ancestors_, [&](const std::string& ancestor) { return isWithin(ancestor, real); }))
        return;
      ancestors_.push_back(std::move(real));
    }
    std::vector<std::string> below;
    std::error_code error;
    for (fs::directory_iterator entry(absolute, error, /*follow_symlinks=*/false), end;
         !error && entry != end; entry.increment(error)) {
      const std::string_view name = fileNameOf(entry->path());
      if (name == kStateFolderName && !folder.empty()) listing_.outputRoots.push_back(folder);
      if (name == kStateFolderName || name.starts_with(kTemporaryPrefix)) continue;
      const fs::file_type type = entry->type();
      const bool isLink = type == fs::file_type::symlink_file;
      if (type == fs::file_type::directory_file ||
          (isLink && rules_.followsLinks && isFolder(entry->path()))) {
        below.push_back(joinPath(folder, name));
      } else if (isLink || type == fs::file_type::regular_file) {
        listing_.files.push_back(joinPath(folder, name));
      }
    }
    if (error)
      listing_.unreadable.push_back({"cannot list the folder: " + error.message(), absolute});
    for (const std::string& next : below) {
      if (rules_.enters(next)) list(next);
    }
    if (rules_.followsLinks) ancestors_.pop_back();
  }

 private:
  const std::string& root_;
  const WalkRules& rules_;
  Listing& listing_;
  std::vector<std::string> ancestors_;
};

}  // namespace

void walk(const std::string& root, const std::string& start, const WalkRules& rules,
          Listing& listing) {
  Walker(root, rules, listing).list(start);
  std::ranges::sort(listing.files);
  std::ranges::sort(listing.unreadable, {}, &Error::path);
}

void dropOutputsOfOtherRuns(const std::string& root, Listing& listing) {
  std::unordered_set<std::string> outputs;
  for (const std::string& folder : listing.outputRoots) {
    // A state that cannot be read names no outputs.
    std::ignore = guarded([&] {
      const State state(joinPath(root, folder));
      for (const auto& [path, record] : state.records) {
        if (record.kind == Record::Kind::Output) outputs.insert(joinPath(folder, path));
      }
      return true;
    });
  }
  if (!outputs.empty())
    std::erase_if(listing.files, [&](const std::string& file) { return outputs.contains(file); });
}

}  // namespace hipify
