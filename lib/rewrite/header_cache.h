#pragma once

#include <any>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "rewrite/include_resolver.h"

namespace hipify {

/// A project file that another one includes, as it was before any translation.
class Header {
 public:
  const std::string& source() const { return source_; }
  const std::string& text() const { return text_; }
  uint64_t hash() const { return hash_; }

  /// What `compute(text)` returns, worked out once for each `owner`, such as a pass.
  template <typename Compute>
  const auto& fact(const void* owner, const Compute& compute) const {
    const std::lock_guard lock(factsMutex_);
    std::any& slot = facts_[owner];
    if (!slot.has_value()) slot = compute(text_);
    return *std::any_cast<decltype(compute(text_))>(&slot);
  }

 private:
  friend class HeaderCache;

  std::once_flag loaded_;
  std::string source_;
  std::string text_;
  uint64_t hash_ = 0;
  std::vector<std::string> includes_;
  mutable std::mutex factsMutex_;
  mutable std::map<const void*, std::any> facts_;
};

/// Spares reading an included file again for each file that includes it. Safe to use from many
/// threads.
class HeaderCache {
 public:
  using Reader = std::function<std::string(const std::string& source)>;
  HeaderCache(const IncludeResolver& resolver, Reader readOriginal)
      : resolver_(resolver), readOriginal_(std::move(readOriginal)) {}

  /// An unreadable file is empty.
  const Header& get(const std::string& source);
  /// What `text`, standing at `source`, includes in any `#if` branch, directly or not.
  std::vector<const Header*> reachedFrom(const std::string& source, std::string_view text);

  /// Only while no thread uses the cache or a header from it.
  void emptyIfLarge();

 private:
  std::vector<std::string> directIncludes(const std::string& source, std::string_view text) const;

  const IncludeResolver& resolver_;
  Reader readOriginal_;
  std::mutex mutex_;
  std::map<std::string, Header> headers_;
  std::atomic<size_t> bytes_ = 0;
};

}  // namespace hipify
