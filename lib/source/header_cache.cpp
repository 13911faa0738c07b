#include "source/header_cache.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include <llvm/ADT/STLExtras.h>

#include "support/failure.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

template <typename Item>
void sortUnique(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

void mergeMatches(std::vector<const Header*>& matches, const std::vector<const Header*>& more) {
  for (const Header* header : more) {
    if (matches.size() > HeaderCache::kMostMatches) return;
    if (!llvm::is_contained(matches, header)) matches.push_back(header);
  }
}

}  // namespace

Header& HeaderCache::entryFor(const std::string& source) {
  const std::lock_guard lock(headersMutex_);
  const auto [entry, isNew] = headers_.try_emplace(source);
  if (isNew) entry->second.source_ = source;
  return entry->second;
}

void HeaderCache::read(Header& header) {
  const std::lock_guard lock(header.mutex_);
  if (header.isRead_) return;
  if (auto text = guarded([&] { return readOriginal_(header.source_); }))
    header.text_ = withoutByteOrderMark(*text);
  bytes_ += header.text_.size();
  header.isRead_ = true;
}

const Header& HeaderCache::get(const std::string& source) {
  Header& header = entryFor(source);
  read(header);
  return header;
}

const std::vector<Header*>& HeaderCache::includesOf(Header& header) {
  read(header);
  const std::lock_guard lock(header.mutex_);
  if (header.includes_) return *header.includes_;
  std::vector<Header*> includes;
  for (const IncludeName& include : scanIncludes(header.text_)) {
    if (const auto found = resolver_.resolve(header.source_, include.name, include.quoted))
      includes.push_back(&entryFor(found.source));
  }
  return header.includes_.emplace(std::move(includes));
}

uint32_t HeaderCache::componentOf(const std::string& source) {
  Header& root = entryFor(source);
  if (root.component_ != Header::kNoComponent) return root.component_;
  // The files are read first, so that no thread waits on the graph for that.
  std::vector<Header*> pending{&root};
  std::unordered_set<const Header*> seen{&root};
  while (!pending.empty()) {
    Header& header = *pending.back();
    pending.pop_back();
    for (Header* included : includesOf(header)) {
      if (included->component_ == Header::kNoComponent && seen.insert(included).second)
        pending.push_back(included);
    }
  }
  const std::lock_guard lock(graphMutex_);
  if (root.component_ == Header::kNoComponent) findComponents(root);
  return root.component_;
}

// Tarjan's algorithm. LLVM's cannot stop at the components that earlier calls have found.
void HeaderCache::findComponents(Header& root) {
  struct Visit {
    size_t position;  // In `open`.
    size_t lowest;
    size_t nextInclude = 0;
  };
  std::vector<Header*> open{&root};
  std::unordered_map<const Header*, size_t> positions{{&root, 0}};
  std::vector<Visit> path{{0, 0}};
  while (!path.empty()) {
    Visit& visit = path.back();
    const std::vector<Header*>& includes = *open[visit.position]->includes_;
    if (visit.nextInclude < includes.size()) {
      Header* included = includes[visit.nextInclude++];
      if (included->component_ != Header::kNoComponent) continue;
      const auto [known, isNew] = positions.try_emplace(included, open.size());
      visit.lowest = std::min(visit.lowest, known->second);
      if (!isNew) continue;
      path.push_back({open.size(), open.size()});
      open.push_back(included);
      continue;
    }
    const Visit done = visit;
    path.pop_back();
    if (done.lowest < done.position) {
      path.back().lowest = std::min(path.back().lowest, done.lowest);
    } else {
      addComponent(std::span(open).subspan(done.position));
      open.resize(done.position);
    }
  }
}

void HeaderCache::addComponent(std::span<Header* const> members) {
  Component& component = components_.emplace_back();
  // Sums, because the order depends on which file was asked for first.
  for (const Header* member : members) {
    component.members.push_back(member);
    component.hash += mixHash(hashOf(member->text_), hashOf(fileNameOf(member->source_)));
    for (const Header* included : *member->includes_) {
      if (included->component_ != Header::kNoComponent)
        component.successors.push_back(included->component_);
    }
  }
  sortUnique(component.successors);
  for (const uint32_t next : component.successors)
    component.hash += mixHash(components_[next].hash, 1);
  for (Header* member : members) member->component_ = components_.size() - 1;
}

uint64_t HeaderCache::closureHash(const std::string& source) {
  const uint32_t component = componentOf(source);
  const std::lock_guard lock(graphMutex_);
  return components_[component].hash;
}

std::vector<const Header*> HeaderCache::closureOf(std::span<const std::string> sources) {
  std::vector<uint32_t> roots;
  for (const std::string& source : sources) roots.push_back(componentOf(source));
  const std::lock_guard lock(graphMutex_);
  Query fresh;
  std::vector<const Header*> headers;
  for (const uint32_t index : unanswered(roots, fresh))
    llvm::append_range(headers, components_[index].members);
  return headers;
}

/// In order, so that each comes after those that it includes.
std::vector<uint32_t> HeaderCache::unanswered(const std::vector<uint32_t>& roots,
                                              Query& query) const {
  query.answerOf.resize(components_.size(), Query::kNotAsked);
  std::vector<uint32_t> found;
  std::unordered_set<uint32_t> seen;
  const auto add = [&](const std::vector<uint32_t>& indexes) {
    for (const uint32_t index : indexes) {
      if (query.answerOf[index] == Query::kNotAsked && seen.insert(index).second)
        found.push_back(index);
    }
  };
  add(roots);
  for (size_t done = 0; done < found.size();) add(components_[found[done++]].successors);
  std::ranges::sort(found);
  return found;
}

std::vector<const Header*> HeaderCache::where(std::span<const std::string> sources,
                                              const std::string& key, const Predicate& passes) {
  std::vector<uint32_t> roots;
  for (const std::string& source : sources) roots.push_back(componentOf(source));

  std::unique_lock lock(graphMutex_);
  Query& query = queries_[key];
  const std::vector<uint32_t> pending = unanswered(roots, query);
  std::vector<std::vector<const Header*>> passing;
  passing.reserve(pending.size());
  for (const uint32_t index : pending) passing.push_back(components_[index].members);
  lock.unlock();
  for (auto& members : passing)
    std::erase_if(members, [&](const Header* header) { return !passes(*header); });
  lock.lock();

  for (size_t step = 0; step < pending.size(); ++step) {
    std::vector<const Header*> matches;
    mergeMatches(matches, passing[step]);
    uint32_t answer = 0;
    for (const uint32_t next : components_[pending[step]].successors) {
      const uint32_t below = query.answerOf[next];
      mergeMatches(matches, query.answers[below]);
      if (query.answers[below].size() > query.answers[answer].size()) answer = below;
    }
    if (matches.size() > query.answers[answer].size()) {
      answer = query.answers.size();
      query.answers.push_back(std::move(matches));
    }
    query.answerOf[pending[step]] = answer;
  }
  std::vector<const Header*> matches;
  for (const uint32_t root : roots) mergeMatches(matches, query.answers[query.answerOf[root]]);
  return matches;
}

void HeaderCache::emptyIfLarge() {
  constexpr size_t kLarge = size_t{4} << 20;
  if (bytes_ < kLarge) return;
  queries_.clear();
  components_.clear();
  headers_.clear();
  bytes_ = 0;
}

}  // namespace hipify
