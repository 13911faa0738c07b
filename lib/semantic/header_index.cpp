#include "semantic/header_index.h"

#include <algorithm>

#include <llvm/Support/Path.h>

namespace hipify::semantic {

HeaderIndex::HeaderIndex(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    byFileName_[llvm::sys::path::filename(path)].emplace_back(path);
  }
}

std::string HeaderIndex::find(llvm::StringRef name, llvm::StringRef from) const {
  const llvm::StringRef header = closest(name, from);
  return (header.empty() ? closest((name + ".in").str(), from) : header).str();
}

llvm::StringRef HeaderIndex::closest(llvm::StringRef name, llvm::StringRef from) const {
  const auto candidates = byFileName_.find(llvm::sys::path::filename(name));
  if (candidates == byFileName_.end()) return {};
  const auto rank = [&](llvm::StringRef path) {
    const size_t same = std::ranges::mismatch(path, from).in1 - path.begin();
    return std::tuple(-static_cast<int>(path.take_front(same).count('/')), path.count('/'), path);
  };
  llvm::StringRef best;
  for (const llvm::StringRef path : candidates->second) {
    if (!path.ends_with(name) || !path.drop_back(name.size()).ends_with("/")) continue;
    if (best.empty() || rank(path) < rank(best)) best = path;
  }
  return best;
}

}  // namespace hipify::semantic
