#include "support/data/packing.h"

#include <algorithm>
#include <array>
#include <utility>

#include <llvm/Support/LEB128.h>

#include "support/failure.h"

namespace hipify {
namespace {

constexpr size_t kLongestNumber = 10;

}  // namespace

Packer& Packer::number(uint64_t value) {
  std::array<uint8_t, kLongestNumber> encoded{};
  const unsigned size = llvm::encodeULEB128(value, encoded.data());
  bytes_.append(reinterpret_cast<const char*>(encoded.data()), size);
  return *this;
}

Packer& Packer::text(std::string_view value) {
  number(value.size()).bytes_ += value;
  return *this;
}

Packer& Packer::node(const Node& value) {
  number(uint64_t(value.kind())).number(value.origin().line);
  if (value.isList()) {
    number(value.items().size());
    for (const Node& item : value.items()) node(item);
  } else if (value.isMap()) {
    number(value.entries().size());
    for (const auto& [key, item] : value.entries()) text(key).node(item);
  } else {
    text(value.text());
  }
  return *this;
}

uint64_t Unpacker::number() {
  if (!rest_.empty() && uint8_t(rest_[0]) < 0x80)
    return uint8_t(std::exchange(rest_, rest_.substr(1))[0]);
  const auto* begin = reinterpret_cast<const uint8_t*>(rest_.data());
  unsigned size = 0;
  const char* error = nullptr;
  // LLVM shifts too far on a longer one.
  const uint8_t* end = begin + std::min(rest_.size(), kLongestNumber);
  const uint64_t value = llvm::decodeULEB128(begin, &size, end, &error);
  if (error != nullptr) fail("the data is cut short");
  rest_.remove_prefix(size);
  return value;
}

std::string_view Unpacker::text() {
  const uint64_t size = number();
  if (size > rest_.size()) fail("the data is cut short");
  const std::string_view value = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return value;
}

Node Unpacker::node(const std::shared_ptr<const std::string>& file) {
  const auto kind = Node::Kind(number());
  Node::Origin origin{file, unsigned(number())};
  if (kind != Node::Kind::List && kind != Node::Kind::Map) {
    return {kind, std::move(origin), std::string(text())};
  }
  Node collection(kind, std::move(origin));
  for (uint64_t left = number(); left > 0; --left) {
    if (kind == Node::Kind::List) {
      collection.add(node(file));
    } else {
      std::string key(text());
      collection.add(std::move(key), node(file));
    }
  }
  return collection;
}

}  // namespace hipify
