#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "support/path_list.h"

namespace hipify {

struct SourceGroup;

/// Where included files from outside the root go, so that nothing is written outside the output.
inline constexpr std::string_view kExternalFolder = "_external";

/// One file to translate.
struct SourceFile {
  std::string source;  ///< Absolute.
  std::string path;    ///< Relative to its root: what a profile's conditions test.
  std::string output;  ///< Relative to the output root.
  std::vector<const SourceGroup*> groups;  ///< Whose passes run on it, in order.
  bool inPlace = false;
  /// Mixed into what decides whether the output is up to date.
  uint64_t salt = 0;
  bool isIncluded = false;  ///< It takes part only because another file includes it.
};

/// The files of a run. They are stored compactly, since a large tree has very many.
class FileList {
 public:
  size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  SourceFile operator[](size_t index) const;
  std::string sourceOf(size_t index) const { return paths_[entries_[index].firstPath]; }
  std::string outputOf(size_t index) const { return paths_[entries_[index].firstPath + 2]; }
  std::vector<SourceFile> all() const;

  std::optional<size_t> findOutput(std::string_view output) const;
  /// Whether the file is here with that output, whatever includes it.
  bool hasOnItsOwn(std::string_view source, std::string_view output) const;

  void add(const SourceFile& file);
  /// By one with the same output.
  void replace(size_t index, const SourceFile& file) { entries_[index] = store(file); }
  void eraseIf(const std::function<bool(size_t index)>& isUnwanted);
  /// For a pass whose edits depend on other files, during its survey.
  void addSalt(size_t index, uint64_t salt);

 private:
  struct Entry {
    uint64_t salt;
    uint32_t firstPath;  // The source, the path and the output stand in a row.
    uint16_t groups;
    bool inPlace;
    bool isIncluded;
  };
  Entry store(const SourceFile& file);

  std::deque<Entry> entries_;
  PathList paths_;
  std::vector<std::vector<const SourceGroup*>> groupLists_;
  llvm::DenseMap<uint64_t, uint32_t> indexByOutput_;  // By its hash.
};

}  // namespace hipify
