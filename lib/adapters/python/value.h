#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <llvm/ADT/IntrusiveRefCntPtr.h>

#include "support/data/node.h"

namespace hipify::python {

/// Thrown by an operation that is outside the subset. The interpreter adds the file and line.
struct Unsupported {
  std::string what;
};

/// A Python exception, which `try` may catch.
struct Exception {
  std::string what;
};

/// How much text counts as one step, or as one value.
inline constexpr size_t kBytesPerStep = 16;

/// A Python value. Copies share their content, as in Python, and must stay on one thread.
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
  // LLVM's pointer does not say `noexcept`, and without it a growing vector would copy.
  Value(Value&&) noexcept = default;
  Value(const Value&) = default;
  Value& operator=(Value&&) noexcept = default;
  Value& operator=(const Value&) = default;
  Value(Kind kind, std::string text);
  Value(std::string text) : Value(Kind::Text, std::move(text)) {}
  static Value ofNumber(int64_t number);
  static Value list(std::vector<Value> items = {});
  static Value dict() { return {Kind::Dict, {}}; }

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  /// Of a text or a path.
  const std::string& text() const;
  /// Of a symbol or function, or of an object's class.
  const std::string& name() const;
  int64_t number() const;
  /// Of a list; the values of a dict or object.
  std::vector<Value>& items() const;
  std::vector<std::string> texts() const;

  const std::vector<std::string_view>& keys() const;
  const Value* find(std::string_view key) const;
  /// The same in what is certainly a dict. First tries the position `hint`, and leaves the key's
  /// there.
  Value* find(std::string_view key, uint32_t& hint) const;
  void set(std::string_view key, Value value) const;
  void erase(std::string_view key) const;

  bool isTrue() const;
  /// The caller has found the `cost` of both to be within the limit.
  bool equals(const Value& other) const;
  /// How many steps a visit of all its parts takes. Lists that share parts can make that
  /// astronomical, so counting stops past `limit`. Refuses a value that holds `holder`.
  size_t cost(size_t limit, const Value* holder = nullptr) const;
  /// The same for its own text and items alone.
  size_t shallowCost() const;
  bool hasItems() const { return is(Kind::List) || is(Kind::Dict) || is(Kind::Object); }
  /// Refuses a value that is too large to be copied in full.
  void expectWithinLimits() const;
  /// What a `for` loop visits.
  std::vector<Value> elements() const;
  /// `str(value)`
  std::string show() const;
  /// Its kind, for messages.
  std::string describe() const;
  /// Texts, numbers, symbols (by name), lists and dicts as profile data.
  Node toNode(const Node::Origin& origin = {}) const;

 private:
  struct Keys;
  struct Content;
  Keys& mapping() const;
  void addCost(size_t& cost, size_t limit, const Content* holder, size_t depth) const;
  Node toNodeUnchecked(const Node::Origin& origin) const;

  Kind kind_ = Kind::None;
  int64_t number_ = 0;
  llvm::IntrusiveRefCntPtr<Content> content_;
};

struct Value::Content : llvm::RefCountedBase<Content> {
  explicit Content(std::string text);
  ~Content();

  std::string text;
  std::vector<Value> items;
  std::unique_ptr<Keys> keys;
};

inline size_t Value::shallowCost() const {
  return content_ ? 1 + (content_->text.size() / kBytesPerStep) + content_->items.size() : 1;
}

inline Value Value::ofNumber(int64_t number) {
  Value value;
  value.kind_ = Kind::Number;
  value.number_ = number;
  return value;
}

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
