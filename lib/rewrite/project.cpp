#include "rewrite/project.h"

#include <algorithm>

#include "support/parallel.h"

namespace hipify {

void Project::forEachFile(const std::function<void(size_t)>& work,
                          const std::function<void(size_t)>& accept, size_t first) const {
  for (size_t begin = first; begin < files.size();) {
    const size_t end = std::min(begin + kBatch, files.size());
    parallelFor(end - begin, threads, [&](size_t index) { work(begin + index); });
    while (begin < end) accept(begin++);
    headers->emptyIfLarge();
  }
}

}  // namespace hipify
