#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>

namespace hipify {

/// A value that is worked out on first use, once, from any thread. If that throws, every use does.
template <typename T>
class Lazy {
 public:
  explicit Lazy(std::function<T()> make) : make_(std::move(make)) {}

  const T& operator*() const {
    std::call_once(made_, [this] {
      try {
        value_.reset(new T(make_()));  // Not make_unique, so that T need not be movable.
      } catch (...) {
        error_ = std::current_exception();
      }
    });
    if (error_) std::rethrow_exception(error_);
    return *value_;
  }
  const T* operator->() const { return &**this; }

 private:
  std::function<T()> make_;
  mutable std::once_flag made_;
  mutable std::unique_ptr<T> value_;
  mutable std::exception_ptr error_;
};

}  // namespace hipify
