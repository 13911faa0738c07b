#include "python/value.h"

#include <algorithm>
#include <array>

#include <llvm/ADT/StringMap.h>

#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {

struct Value::Collection {
  std::vector<Value> items;
  std::vector<std::string_view> keys;  // They point into `positions`.
  llvm::StringMap<size_t> positions;
};

Value::Value(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {
  if (is(Kind::List) || is(Kind::Dict) || is(Kind::Object))
    collection_ = std::make_shared<Collection>();
}

Value Value::ofNumber(int64_t number) {
  Value value;
  value.kind_ = Kind::Number;
  value.number_ = number;
  return value;
}

Value Value::list(std::vector<Value> items) {
  Value value(Kind::List, {});
  value.items() = std::move(items);
  return value;
}

const std::string& Value::text() const {
  if (!is(Kind::Text) && !is(Kind::Path)) throw NotUnderstood{describe() + " in place of a string"};
  return text_;
}

int64_t Value::number() const {
  if (!is(Kind::Number)) throw NotUnderstood{describe() + " in place of a number"};
  return number_;
}

std::vector<Value>& Value::items() const {
  if (!collection_) throw NotUnderstood{describe() + " in place of a list"};
  return collection_->items;
}

std::vector<std::string> Value::texts() const {
  std::vector<std::string> texts;
  for (const Value& element : elements()) texts.push_back(element.text());
  return texts;
}

Value::Collection& Value::mapping() const {
  if (!is(Kind::Dict) && !is(Kind::Object)) throw NotUnderstood{describe() + " in place of a dict"};
  return *collection_;
}

const std::vector<std::string_view>& Value::keys() const { return mapping().keys; }

const Value* Value::find(std::string_view key) const {
  const auto found = mapping().positions.find(key);
  return found == collection_->positions.end() ? nullptr : &collection_->items[found->second];
}

Value* Value::find(std::string_view key, uint32_t& hint) const {
  Collection& dict = mapping();
  if (hint >= dict.keys.size() || dict.keys[hint] != key) {
    const Value* found = find(key);
    if (found == nullptr) return nullptr;
    hint = found - dict.items.data();
  }
  return &dict.items[hint];
}

void Value::set(std::string_view key, Value value) const {
  Collection& dict = mapping();
  const auto [entry, isNew] = dict.positions.try_emplace(key, dict.items.size());
  if (isNew) {
    dict.keys.emplace_back(entry->getKey());
    dict.items.push_back(std::move(value));
  } else {
    dict.items[entry->second] = std::move(value);
  }
}

void Value::erase(std::string_view key) const {
  if (find(key) == nullptr) throw Raised{cat("KeyError: ", key)};
  Collection& dict = mapping();
  const size_t position = dict.positions[key];
  dict.items.erase(dict.items.begin() + position);
  dict.keys.erase(dict.keys.begin() + position);
  dict.positions.erase(key);
  for (auto& entry : dict.positions) entry.second -= size_t(entry.second > position);
}

bool Value::isTrue() const {
  if (is(Kind::Symbol) || is(Kind::Object)) throw NotUnderstood{"a test of " + describe()};
  if (collection_) return !collection_->items.empty();
  return number_ != 0 || !text_.empty();
}

bool Value::equals(const Value& other) const { return equals(other, 0); }

bool Value::equals(const Value& other, size_t depth) const {
  if (depth > kMaxNesting) throw NotUnderstood{"a value nested this deeply"};
  if (kind_ != other.kind_) {
    // The tags of PyTorch's tables are known to differ from any text; other symbols are unknown.
    for (const Value* side : {this, &other}) {
      const bool unknown = side->is(Kind::Object) ||
                           (side->is(Kind::Symbol) && !side->text_.starts_with("constants."));
      if (unknown) throw NotUnderstood{"a comparison with " + side->describe()};
    }
    return false;
  }
  if (!is(Kind::List))
    return number_ == other.number_ && text_ == other.text_ && collection_ == other.collection_;
  return std::ranges::equal(items(), other.items(), [&](const Value& left, const Value& right) {
    return left.equals(right, depth + 1);
  });
}

std::vector<Value> Value::elements() const {
  if (is(Kind::List)) return items();
  if (!is(Kind::Dict)) throw NotUnderstood{"a loop over " + describe()};
  std::vector<Value> keys;
  for (const std::string_view key : collection_->keys) keys.emplace_back(std::string(key));
  return keys;
}

std::string Value::show() const { return is(Kind::Number) ? std::to_string(number_) : text(); }

std::string Value::describe() const {
  constexpr std::array kNames = {"None", "a number", "a string", "a path", "a list", "a dict"};
  return kind_ < Kind::Symbol ? kNames[size_t(kind_)] : cat("'", text_, "'");
}

Node Value::toNode(const Node::Origin& origin, size_t depth) const {
  if (depth > kMaxNesting) throw NotUnderstood{"a value nested this deeply"};
  if (is(Kind::None)) return {Node::Kind::Null, origin};
  if (!is(Kind::List) && !is(Kind::Dict))
    return {Node::Kind::Text, origin, is(Kind::Symbol) ? text_ : show()};
  Node node(is(Kind::List) ? Node::Kind::List : Node::Kind::Map, origin);
  for (size_t index = 0; index < items().size(); ++index) {
    Node item = items()[index].toNode(origin, depth + 1);
    if (is(Kind::List)) {
      node.add(std::move(item));
    } else {
      node.add(std::string(keys()[index]), std::move(item));
    }
  }
  return node;
}

const Value& Arguments::operator[](size_t index) const {
  if (index >= positional.size()) throw NotUnderstood{"a call with these arguments"};
  return positional[index];
}

const Value* Arguments::find(size_t index, std::string_view name) const {
  if (index < positional.size()) return &positional[index];
  for (const auto& [key, value] : named) {
    if (key == name) return &value;
  }
  return nullptr;
}

void Arguments::expect(size_t least, size_t most) const {
  if (!named.empty() || positional.size() < least || positional.size() > most) {
    throw NotUnderstood{"a call with these arguments"};
  }
}

}  // namespace hipify::python
