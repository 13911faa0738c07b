#include "support/data/node.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/lazy.h"
#include "support/text.h"

namespace hipify {
namespace {

std::string_view nameOf(Node::Kind kind) {
  switch (kind) {
    case Node::Kind::Text:
      return "a single value";
    case Node::Kind::List:
      return "a list";
    case Node::Kind::Map:
      return "a map of keys and values";
    default:
      return "nothing";
  }
}

}  // namespace

struct Node::Children {
  std::vector<Node> items;
  std::vector<std::pair<std::string, Node>> entries;
  std::shared_ptr<const Lazy<Node>> deferred;
  uint64_t deferredHash = 0;
};

Node Node::deferred(Kind kind, uint64_t hash, std::function<Node()> make) {
  Node node(kind, {});
  node.ownChildren() = {.deferred = std::make_shared<Lazy<Node>>(std::move(make)),
                        .deferredHash = hash};
  return node;
}

const Node::Children& Node::children() const {
  static const Children kNone;
  if (!children_) return kNone;
  return children_->deferred ? (*children_->deferred)->children() : *children_;
}

Node::Children& Node::ownChildren() {
  if (children_.use_count() != 1 || children_->deferred)
    children_ = std::make_shared<Children>(children());
  return *children_;
}

void Node::add(Node item) { ownChildren().items.push_back(std::move(item)); }

void Node::add(std::string key, Node value) {
  ownChildren().entries.emplace_back(std::move(key), std::move(value));
}

Node::Node(const std::vector<std::string>& texts) : kind_(Kind::List) {
  ownChildren().items.assign(texts.begin(), texts.end());
}

Node Node::list(std::vector<Node> items) {
  Node node(Kind::List, {});
  node.ownChildren().items = std::move(items);
  return node;
}

Node Node::map(std::initializer_list<std::pair<std::string, Node>> entries) {
  Node node(Kind::Map, {});
  node.ownChildren().entries = entries;
  return node;
}

void Node::expect(Kind kind) const {
  if (kind_ != kind && !isNull()) fail(cat("expected ", nameOf(kind), ", found ", nameOf(kind_)));
}

const std::string& Node::text() const {
  expect(Kind::Text);
  return text_;
}

bool Node::flag(bool ifNull) const {
  if (isNull()) return ifNull;
  const std::string word = lowerCase(text());
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  fail(cat("expected true or false, found '", text_, "'"));
}

size_t Node::number() const {
  size_t value = 0;
  if (llvm::StringRef(text()).getAsInteger(10, value)) {
    fail(cat("expected a whole number, found '", text_, "'"));
  }
  return value;
}

size_t Node::choice(const std::vector<std::string>& choices) const {
  if (isNull()) return 0;
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) {
    fail(cat("'", text_, "' is not one of ", join(choices, ", "), suggestion(text_, choices)));
  }
  return found - choices.begin();
}

std::vector<std::string> Node::texts() const {
  if (isText()) return {text_};
  std::vector<std::string> texts;
  for (const Node& item : items()) texts.push_back(item.text());
  return texts;
}

const std::vector<Node>& Node::items() const {
  expect(Kind::List);
  return children().items;
}

const std::vector<std::pair<std::string, Node>>& Node::entries() const {
  expect(Kind::Map);
  return children().entries;
}

const Node& Node::operator[](std::string_view key) const {
  for (const auto& [name, value] : entries()) {
    if (name == key) return value;
  }
  static const Node kNothing;
  return kNothing;
}

const Node& Node::required(std::string_view key) const {
  const Node& value = (*this)[key];
  if (value.isNull()) fail(cat("'", key, "' is missing"));
  return value;
}

bool Node::has(std::string_view key) const {
  return std::ranges::any_of(entries(), [&](const auto& entry) { return entry.first == key; });
}

void Node::allowKeys(const std::vector<std::string>& keys) const {
  for (const auto& [name, value] : entries()) {
    if (std::ranges::find(keys, name) != keys.end()) continue;
    (value.origin_.file ? value : *this)
        .fail(cat("unknown key '", name, "'", suggestion(name, keys)));
  }
}

void Node::set(std::string key, Node value) {
  expect(Kind::Map);
  kind_ = Kind::Map;
  for (auto& entry : ownChildren().entries) {
    if (entry.first != key) continue;
    entry.second = std::move(value);
    return;
  }
  add(std::move(key), std::move(value));
}

void Node::fail(std::string message) const {
  hipify::fail(std::move(message), origin_.file ? *origin_.file : "", origin_.line);
}

uint64_t Node::hash() const {
  if (children_ && children_->deferred) return children_->deferredHash;
  uint64_t hash = mixHash(hashOf(text_), uint64_t(kind_));
  for (const Node& item : children().items) hash = mixHash(hash, item.hash());
  for (const auto& [key, value] : children().entries)
    hash = mixHash(mixHash(hash, hashOf(key)), value.hash());
  return hash;
}

void checkFormatVersion(const Node& document, size_t supported) {
  const Node& version = document["version"];
  if (!version.isNull() && version.number() > supported) {
    version.fail(cat("format version ", version.text(), " needs a newer hipify-cpp"));
  }
}

}  // namespace hipify
