#pragma once

#include <functional>
#include <string>

namespace hipify {

/// Makes runs on one output root wait for each other. The lock is on the folder itself, so it
/// leaves no file behind and ends with the process.
class RootLock {
 public:
  /// Gives up waiting when `shouldStop` says so.
  RootLock(const std::string& folder, const std::function<bool()>& shouldStop);
  ~RootLock();
  RootLock(const RootLock&) = delete;
  RootLock& operator=(const RootLock&) = delete;

  bool gaveUp() const { return gaveUp_; }
  bool foundFolder() const { return descriptor_ >= 0; }

 private:
  int descriptor_ = -1;
  bool gaveUp_ = false;
};

}  // namespace hipify
