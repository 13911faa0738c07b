#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "hipify/result.h"

namespace hipify {

/// Carries an Error out of nested code. It never leaves the library: see `guarded`.
class Failure : public std::exception {
 public:
  explicit Failure(Error error) : error_(std::move(error)) {}
  const Error& error() const { return error_; }
  const char* what() const noexcept override { return error_.message.c_str(); }

 private:
  Error error_;
};

[[noreturn]] inline void fail(std::string message, std::string path = {}, unsigned line = 0) {
  throw Failure({std::move(message), std::move(path), line});
}

/// Runs the body of a public function, and turns a Failure into a value.
template <typename Body>
auto guarded(const Body& body) -> Result<decltype(body())> {
  try {
    return body();
  } catch (const Failure& failure) {
    return failure.error();
  }
}

/// The same for a body that returns nothing.
template <typename Body>
std::optional<Error> failureOf(const Body& body) {
  try {
    body();
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure.error();
  }
}

}  // namespace hipify
