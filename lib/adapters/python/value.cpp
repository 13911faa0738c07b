#include "adapters/python/value.h"

#include <algorithm>
#include <array>

#include <llvm/ADT/StringMap.h>

#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {

struct Value::Keys {
  std::vector<std::string_view> inOrder;  // They point into `positions`.
  llvm::StringMap<size_t> positions;
  size_t bytes = 0;
};

Value::Content::Content(std::string text) : text(std::move(text)) {}

// Without recursion: a loop can nest lists deeper than the stack is.
Value::Content::~Content() {
  const auto ownsNested = [](const Value& item) {
    return item.hasItems() && item.content_ && item.content_.useCount() == 1;
  };
  for (size_t index = 0; index < items.size(); ++index) {
    if (!ownsNested(items[index])) continue;
    const Value inner = std::move(items[index]);
    for (Value& item : inner.content_->items) {
      if (item.hasItems()) items.push_back(std::move(item));
    }
  }
}

Value::Value(Kind kind, std::string text) : kind_(kind), content_(new Content(std::move(text))) {
  if (is(Kind::Dict) || is(Kind::Object)) content_->keys = std::make_unique<Keys>();
}

Value Value::list(std::vector<Value> items) {
  Value value(Kind::List, {});
  value.content_->items = std::move(items);
  return value;
}

const std::string& Value::text() const {
  if (!is(Kind::Text) && !is(Kind::Path)) throw Unsupported{describe() + " in place of a string"};
  return content_->text;
}

const std::string& Value::name() const {
  static const std::string kNone;
  return content_ ? content_->text : kNone;
}

int64_t Value::number() const {
  if (!is(Kind::Number)) throw Unsupported{describe() + " in place of a number"};
  return number_;
}

std::vector<Value>& Value::items() const {
  if (!hasItems()) throw Unsupported{describe() + " in place of a list"};
  return content_->items;
}

std::vector<std::string> Value::texts() const {
  expectWithinLimits();
  std::vector<std::string> texts;
  for (const Value& element : elements()) texts.push_back(element.text());
  return texts;
}

Value::Keys& Value::mapping() const {
  if (!is(Kind::Dict) && !is(Kind::Object)) throw Unsupported{describe() + " in place of a dict"};
  return *content_->keys;
}

const std::vector<std::string_view>& Value::keys() const { return mapping().inOrder; }

const Value* Value::find(std::string_view key) const {
  const auto& positions = mapping().positions;
  const auto found = positions.find(key);
  return found == positions.end() ? nullptr : &content_->items[found->second];
}

Value* Value::find(std::string_view key, uint32_t& hint) const {
  const std::vector<std::string_view>& known = content_->keys->inOrder;
  if (hint >= known.size() || known[hint] != key) {
    const Value* found = find(key);
    if (found == nullptr) return nullptr;
    hint = found - content_->items.data();
  }
  return &content_->items[hint];
}

void Value::set(std::string_view key, Value value) const {
  Keys& known = mapping();
  const auto [entry, isNew] = known.positions.try_emplace(key, known.inOrder.size());
  if (isNew) {
    known.inOrder.emplace_back(entry->getKey());
    known.bytes += key.size();
    content_->items.push_back(std::move(value));
  } else {
    content_->items[entry->second] = std::move(value);
  }
}

void Value::erase(std::string_view key) const {
  if (find(key) == nullptr) throw Exception{cat("KeyError: ", key)};
  Keys& known = mapping();
  const size_t position = known.positions[key];
  content_->items.erase(content_->items.begin() + position);
  known.inOrder.erase(known.inOrder.begin() + position);
  known.bytes -= key.size();
  known.positions.erase(key);
  for (auto& entry : known.positions) entry.second -= size_t(entry.second > position);
}

bool Value::isTrue() const {
  if (is(Kind::Symbol) || is(Kind::Object)) throw Unsupported{"a test of " + describe()};
  if (hasItems()) return !content_->items.empty();
  return number_ != 0 || !name().empty();
}

size_t Value::cost(size_t limit, const Value* holder) const {
  if (!hasItems()) return shallowCost();
  size_t cost = 0;
  addCost(cost, limit, holder != nullptr ? holder->content_.get() : nullptr, 0);
  return cost;
}

void Value::addCost(size_t& cost, size_t limit, const Content* holder, size_t depth) const {
  if (depth > kMaxNesting)
    throw Unsupported{cat("a value nested deeper than the limit of ", kMaxNesting)};
  if (content_.get() == holder) throw Unsupported{"a value that holds itself"};
  cost += 1 + (content_->keys ? content_->keys->bytes / kBytesPerStep : 0);
  for (const Value& item : content_->items) {
    if (cost > limit) return;
    if (item.hasItems()) {
      item.addCost(cost, limit, holder, depth + 1);
    } else {
      cost += item.shallowCost();
    }
  }
}

void Value::expectWithinLimits() const {
  if (cost(kMaxDataNodes) > kMaxDataNodes)
    throw Unsupported{cat("a value past the limit of ", kMaxDataNodes, " parts")};
}

bool Value::equals(const Value& other) const {
  if (kind_ != other.kind_) {
    // The tags of PyTorch's tables are known to differ from any text; other symbols are unknown.
    for (const Value* side : {this, &other}) {
      const bool unknown = side->is(Kind::Object) ||
                           (side->is(Kind::Symbol) && !side->name().starts_with("constants."));
      if (unknown) throw Unsupported{"a comparison with " + side->describe()};
    }
    return false;
  }
  if (is(Kind::List)) return std::ranges::equal(items(), other.items(), &Value::equals);
  return hasItems() ? content_ == other.content_
                    : number_ == other.number_ && name() == other.name();
}

std::vector<Value> Value::elements() const {
  if (is(Kind::List)) return items();
  if (!is(Kind::Dict)) throw Unsupported{"a loop over " + describe()};
  std::vector<Value> elements;
  elements.reserve(keys().size());
  for (const std::string_view key : keys()) elements.emplace_back(std::string(key));
  return elements;
}

std::string Value::show() const { return is(Kind::Number) ? std::to_string(number_) : text(); }

std::string Value::describe() const {
  constexpr std::array kNames = {"None", "a number", "a string", "a path", "a list", "a dict"};
  return kind_ < Kind::Symbol ? kNames[size_t(kind_)] : cat("'", name(), "'");
}

Node Value::toNode(const Node::Origin& origin) const {
  expectWithinLimits();
  return toNodeUnchecked(origin);
}

Node Value::toNodeUnchecked(const Node::Origin& origin) const {
  if (is(Kind::None)) return {Node::Kind::Null, origin};
  if (!is(Kind::List) && !is(Kind::Dict))
    return {Node::Kind::Text, origin, is(Kind::Symbol) ? name() : show()};
  Node node(is(Kind::List) ? Node::Kind::List : Node::Kind::Map, origin);
  for (size_t index = 0; index < items().size(); ++index) {
    Node item = items()[index].toNodeUnchecked(origin);
    if (is(Kind::List)) {
      node.add(std::move(item));
    } else {
      node.add(std::string(keys()[index]), std::move(item));
    }
  }
  return node;
}

const Value& Arguments::operator[](size_t index) const {
  if (index >= positional.size()) throw Unsupported{"a call with these arguments"};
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
    throw Unsupported{"a call with these arguments"};
  }
}

}  // namespace hipify::python
