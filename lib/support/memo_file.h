#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include <llvm/ADT/DenseMap.h>

#include "support/text_store.h"

namespace hipify {

/// Results that one run leaves for the next, each under the hash of all that it depends on. A file
/// that is missing, damaged or of another format holds none. Safe to use from many threads.
///
/// A key should include a file's stamp. The author of a checkout cannot foresee that, and so
/// cannot plant a result.
class MemoFile {
 public:
  /// It is read when a result is first asked for. Until this call, nothing is found or saved.
  void keepAt(std::string path) { path_ = std::move(path); }

  std::optional<std::string_view> find(uint64_t key);
  void add(uint64_t key, std::string_view result);
  /// Writes those that were found or added, if any was added, and forgets all. No result may be
  /// in use. A failure is ignored, since it only costs time later.
  void close();

 private:
  struct Entry {
    std::string_view result;
    bool isUsed = false;
  };
  void load();
  void save() const;

  std::string path_;
  std::mutex mutex_;
  std::optional<std::string> loaded_;
  TextStore added_;
  bool hasNews_ = false;
  llvm::DenseMap<uint64_t, Entry> entries_;
};

}  // namespace hipify
