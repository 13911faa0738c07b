#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "support/data/packing.h"
#include "support/text_store.h"

namespace hipify {

/// What a run remembers of one output. Paths are relative to the output root.
struct Record {
  enum class Kind : char {
    Output,   ///< A file that we wrote.
    InPlace,  ///< A source that is its own output. If it was changed, Originals has it.
    Skipped,
  };

  std::string output;
  std::string source;  ///< Empty for a support header.
  Kind kind = Kind::Output;
  bool changed = false;  ///< In place: the file differs from its original.
  /// The file held its translation before any run wrote it, so it is someone else's.
  bool wasFound = false;
  bool isBuildProduct = false;  ///< Its profile has `owns-outputs`.
  uint64_t scope = 0;
  uint64_t fingerprint = 0;  ///< 0: translate again.
  uint64_t sourceStamp = 0;  ///< 0: compare the content.
  uint64_t sourceHash = 0;   ///< 0: not known.
  uint64_t outputStamp = 0;
  uint64_t outputHash = 0;
  uint64_t headersHash = 0;
  std::vector<std::string> headers;
  std::vector<std::string> requiredSources;  ///< Included files that the walk did not find.
  std::vector<std::string> supportFiles;
  /// A hash of the source's absolute path, by which a moved folder is noticed. 0: not known.
  uint64_t sourceLocation = 0;
  /// In place: the target that the file was changed for, and some names that this brought in.
  std::string target;
  std::vector<std::string> introducedNames;

  /// In the format of docs/state.md.
  std::string packed() const;
  /// Bad data throws a Failure.
  static Record unpack(Unpacker& in);
};

/// A record for each output. They stay packed, since a large tree has very many.
class Records {
 public:
  std::optional<Record> find(std::string_view output) const;
  std::optional<Record::Kind> kindOf(std::string_view output) const;
  bool empty() const { return byOutput_.empty(); }
  /// Those whose output passes, sorted by it.
  std::vector<Record> all(const std::function<bool(std::string_view output)>& passes = {}) const;

  /// Returns whether that changed anything.
  bool put(std::string_view packed);
  void erase(std::string_view output);

  /// Reads packed records up to the end, and refers to those bytes. Bad data throws a Failure.
  void load(Unpacker& in);
  size_t packedSize() const;
  void appendTo(std::string& bytes) const;

 private:
  std::optional<std::string_view> packedOf(std::string_view output) const;

  TextStore added_;
  llvm::DenseMap<uint64_t, std::string_view> byOutput_;  // By its hash.
};

/// Throws a Failure for a path that leads out of the root.
std::string_view unpackInsidePath(Unpacker& in);

}  // namespace hipify
