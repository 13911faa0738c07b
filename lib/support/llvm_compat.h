// What differs between the releases of LLVM from 19 on. Clang's part is in
// ast/worker/clang_compat.h.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <type_traits>

#include <llvm/ADT/StringSwitch.h>

namespace hipify {

/// llvm::StringSwitch, whose Cases takes a list only in later releases, and nothing else since 23.
template <typename T>
class NameSwitch {
 public:
  explicit NameSwitch(llvm::StringRef name) : switch_(name) {}

  NameSwitch& when(std::initializer_list<llvm::StringLiteral> names, const T& value) {
    for (const llvm::StringLiteral& name : names) switch_.Case(name, value);
    return *this;
  }
  T otherwise(T value) { return switch_.Default(std::move(value)); }

 private:
  llvm::StringSwitch<T> switch_;
};

/// A module's triple was a string before LLVM 21.
void setTriple(auto& module, const std::string& triple) {
  module.setTargetTriple(std::remove_cvref_t<decltype(module.getTargetTriple())>(triple));
}

uint64_t dereferenceableBytes(const auto& pointer, const auto& layout) {
  bool canBeNull = false;
  bool canBeFreed = false;
  if constexpr (requires { pointer.getPointerDereferenceableBytes(layout, canBeNull, nullptr); }) {
    return pointer.getPointerDereferenceableBytes(layout, canBeNull, &canBeFreed);
  } else {
    return pointer.getPointerDereferenceableBytes(layout, canBeNull, canBeFreed);
  }
}

}  // namespace hipify
