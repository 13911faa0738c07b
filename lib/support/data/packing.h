#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/data/node.h"

namespace hipify {

/// Writes the compact form in which built-in data is compiled in, and state is stored.
class Packer {
 public:
  Packer& number(uint64_t value);
  Packer& text(std::string_view value);
  Packer& node(const Node& value);
  const std::string& bytes() const& { return bytes_; }
  std::string bytes() && { return std::move(bytes_); }

 private:
  std::string bytes_;
};

/// Reads what a Packer wrote. Throws a Failure at a premature end.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}
  bool atEnd() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  uint64_t number();
  /// A view of the packed bytes.
  std::string_view text();
  Node node(const std::shared_ptr<const std::string>& file);

 private:
  std::string_view rest_;
};

}  // namespace hipify
