#include "tree/root_lock.h"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/file_access.h"

namespace hipify {

RootLock::RootLock(const std::string& folder, const std::function<bool()>& shouldStop) {
  FileAccess::current().expectReadable(folder);
  descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    gaveUp_ = shouldStop && shouldStop();
    if (gaveUp_) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

RootLock::~RootLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace hipify
