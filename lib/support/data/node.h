#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hipify {

/// A piece of a profile or table: nothing, text, a list or an ordered map.
/// Asking for the wrong shape throws a Failure that names the file and line.
class Node {
 public:
  enum class Kind : char { Null, Text, List, Map };
  struct Origin {
    std::shared_ptr<const std::string> file;
    unsigned line = 0;
  };

  Node() = default;
  Node(Kind kind, Origin origin, std::string text = {})
      : kind_(kind), origin_(std::move(origin)), text_(std::move(text)) {}
  Node(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
  Node(const char* text) : Node(std::string(text)) {}
  Node(const std::vector<std::string>& texts);
  static Node ofFlag(bool value) { return value ? "true" : "false"; }
  static Node list(std::vector<Node> items = {});
  static Node map(std::initializer_list<std::pair<std::string, Node>> entries = {});
  /// A list or map that `make` supplies when it is first looked into. `hash` stands for its
  /// content, so that a run with nothing to translate never reads a large table.
  static Node deferred(Kind kind, uint64_t hash, std::function<Node()> make);

  Kind kind() const { return kind_; }
  bool isNull() const { return kind_ == Kind::Null; }
  bool isText() const { return kind_ == Kind::Text; }
  bool isList() const { return kind_ == Kind::List; }
  bool isMap() const { return kind_ == Kind::Map; }
  const Origin& origin() const { return origin_; }

  /// Empty for nothing.
  const std::string& text() const;
  /// `true` or `false`.
  bool flag(bool ifNull = false) const;
  size_t number() const;
  /// The position of the text among `choices`; 0 for nothing.
  size_t choice(const std::vector<std::string>& choices) const;
  /// A list of texts, a single text, or nothing.
  std::vector<std::string> texts() const;
  /// A list, or nothing.
  const std::vector<Node>& items() const;
  /// A map, or nothing.
  const std::vector<std::pair<std::string, Node>>& entries() const;

  /// The value of a key, or a null node.
  const Node& operator[](std::string_view key) const;
  const Node& required(std::string_view key) const;
  bool has(std::string_view key) const;
  /// Refuses any other key, with a suggestion.
  void allowKeys(const std::vector<std::string>& keys) const;

  void add(Node item);
  /// Does not look for an earlier entry; `set` does.
  void add(std::string key, Node value);
  void set(std::string key, Node value);

  [[noreturn]] void fail(std::string message) const;

  /// Of the content, not of where it came from.
  uint64_t hash() const;

 private:
  struct Children;

  void expect(Kind kind) const;
  const Children& children() const;
  Children& ownChildren();

  Kind kind_ = Kind::Null;
  Origin origin_;
  std::string text_;
  std::shared_ptr<Children> children_;  // Shared until changed, so that copies are cheap.
};

/// Refuses a document whose `version` is newer than `supported`. None counts as 1.
void checkFormatVersion(const Node& document, size_t supported = 1);

}  // namespace hipify
