#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/node.h"

namespace hipify::python {

/// Thrown by an operation that is outside the subset. The interpreter adds the file and line.
struct NotUnderstood {
  std::string what;
};

/// A Python exception, which `try` may catch.
struct Raised {
  std::string what;
};

/// A Python value. Lists, dicts and objects are shared between copies, as in Python.
class Value {
 public:
  enum class Kind : char {
    None,
    Number,  ///< Also True and False.
    Text,
    Path,
    List,      ///< Also a tuple or a set.
    Dict,      ///< With text keys, in order.
    Symbol,    ///< Something imported or built in, known by its dotted name alone.
    Function,  ///< A top-level `def`, by name.
    Object,    ///< Made by a Host: a class name and attributes.
  };

  Value() = default;
  Value(Kind kind, std::string text);
  Value(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
  static Value ofNumber(int64_t number);
  static Value list(std::vector<Value> items = {});
  static Value dict() { return {Kind::Dict, {}}; }

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  /// Of a text or a path.
  const std::string& text() const;
  /// Of a symbol or function, or of an object's class.
  const std::string& name() const { return text_; }
  int64_t number() const;
  /// Of a list; the values of a dict or object.
  std::vector<Value>& items() const;
  std::vector<std::string> texts() const;

  const std::vector<std::string_view>& keys() const;
  const Value* find(std::string_view key) const;
  /// The same, but first tries the position `hint`, and leaves the key's there.
  Value* find(std::string_view key, uint32_t& hint) const;
  void set(std::string_view key, Value value) const;
  void erase(std::string_view key) const;

  bool isTrue() const;
  bool equals(const Value& other) const;
  /// What a `for` loop visits.
  std::vector<Value> elements() const;
  /// `str(value)`
  std::string show() const;
  /// Its kind, for messages.
  std::string describe() const;
  /// Texts, numbers, symbols (by name), lists and dicts as profile data.
  Node toNode(const Node::Origin& origin = {}, size_t depth = 0) const;

 private:
  struct Collection;
  Collection& mapping() const;
  bool equals(const Value& other, size_t depth) const;

  Kind kind_ = Kind::None;
  int64_t number_ = 0;
  std::string text_;
  std::shared_ptr<Collection> collection_;
};

/// The arguments of a call.
struct Arguments {
  std::vector<Value> positional;
  std::vector<std::pair<std::string, Value>> named;

  const Value& operator[](size_t index) const;
  /// By position or by name; null if not given.
  const Value* find(size_t index, std::string_view name) const;
  /// Refuses named arguments, and any other number of positional ones.
  void expect(size_t least, size_t most) const;
};

}  // namespace hipify::python
