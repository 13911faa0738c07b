#pragma once

#include <any>
#include <atomic>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "source/include_resolver.h"

namespace hipify {

/// A project file that another one includes, as it was before any translation.
class Header {
 public:
  const std::string& source() const { return source_; }
  const std::string& text() const { return text_; }

  /// What `compute()` returns, which is kept under the key. Two threads may both compute it.
  template <typename Compute>
  const auto& fact(const std::string& key, const Compute& compute) const {
    using Fact = decltype(compute());
    std::unique_lock lock(mutex_);
    auto slot = facts_.find(key);
    if (slot == facts_.end()) {
      lock.unlock();
      Fact fact = compute();
      lock.lock();
      slot = facts_.try_emplace(key, std::move(fact)).first;
    }
    return *std::any_cast<Fact>(&slot->second);
  }

 private:
  friend class HeaderCache;
  static constexpr uint32_t kNoComponent = UINT32_MAX;

  mutable std::mutex mutex_;
  bool isRead_ = false;
  std::string source_;
  std::string text_;
  std::optional<std::vector<Header*>> includes_;
  std::atomic<uint32_t> component_ = kNoComponent;
  mutable std::map<std::string, std::any> facts_;
};

/// The graph of a project's headers. What holds for all that a header includes is worked out once,
/// however many files include it. Safe to use from many threads.
class HeaderCache {
 public:
  using Reader = std::function<std::string(const std::string& source)>;
  using Predicate = std::function<bool(const Header&)>;
  /// `where` gives no more than one above this, and no certain choice of headers then.
  static constexpr size_t kMostMatches = 64;

  HeaderCache(const IncludeResolver& resolver, Reader readOriginal)
      : resolver_(resolver), readOriginal_(std::move(readOriginal)) {}

  /// An unreadable file is empty.
  const Header& get(const std::string& source);

  // These are about the files and all that they include in any `#if` branch, directly or not.

  /// Those that pass. A key must always come with the same predicate.
  std::vector<const Header*> where(std::span<const std::string> sources, const std::string& key,
                                   const Predicate& passes);
  std::vector<const Header*> closureOf(std::span<const std::string> sources);
  /// Changes if any of them does, or if an include leads elsewhere.
  uint64_t closureHash(const std::string& source);

  /// Only while no thread uses the cache or a header from it.
  void emptyIfLarge();

 private:
  /// Headers that include each other. It comes after all that it includes.
  struct Component {
    std::vector<const Header*> members;
    std::vector<uint32_t> successors;
    uint64_t hash = 0;
  };
  /// For each component, the headers in and below it that pass one predicate.
  struct Query {
    static constexpr uint32_t kNotAsked = UINT32_MAX;
    std::vector<uint32_t> answerOf;
    std::deque<std::vector<const Header*>> answers{1};
  };

  Header& entryFor(const std::string& source);
  void read(Header& header);
  const std::vector<Header*>& includesOf(Header& header);
  uint32_t componentOf(const std::string& source);
  void findComponents(Header& root);
  void addComponent(std::span<Header* const> members);
  std::vector<uint32_t> unanswered(const std::vector<uint32_t>& roots, Query& query) const;

  const IncludeResolver& resolver_;
  Reader readOriginal_;
  std::mutex headersMutex_;
  std::map<std::string, Header> headers_;
  std::atomic<size_t> bytes_ = 0;
  std::mutex graphMutex_;
  std::deque<Component> components_;
  std::map<std::string, Query> queries_;
};

}  // namespace hipify
