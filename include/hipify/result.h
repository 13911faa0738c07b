#pragma once

#include <string>
#include <utility>
#include <variant>

#pragma GCC visibility push(default)
namespace hipify {

/// Why a call could not start: bad options, a bad profile or a bad table. Nothing was written.
struct Error {
  std::string message;
  std::string path;   ///< The file at fault, if there is one.
  unsigned line = 0;  ///< From 1; 0 if unknown.

  /// `path:line: error: message`
  std::string describe() const {
    std::string place = path;
    if (line != 0) place += ":" + std::to_string(line);
    return (place.empty() ? "" : place + ": ") + "error: " + message;
  }
};

/// A value, or the error that prevented it.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<0>(content_); }
  const T& operator*() const { return std::get<0>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace hipify
#pragma GCC visibility pop
