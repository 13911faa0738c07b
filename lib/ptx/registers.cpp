#include "ptx/registers.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "support/llvm_compat.h"
#include "support/text.h"

namespace hipify::ptx {
namespace {

// Each instruction gives the bits a sign of its own.
std::string typeFor(const std::string& type) {
  const char* found = NameSwitch<const char*>(type)
                          .when({"pred"}, "bool")
                          .when({"f32"}, "float")
                          .when({"f64"}, "double")
                          .when({"b8", "u8", "s8"}, "unsigned char")
                          .when({"b16", "u16", "s16", "f16", "bf16"}, "unsigned short")
                          .when({"b32", "u32", "s32", "f16x2", "bf16x2"}, "unsigned")
                          .when({"b64", "u64", "s64"}, "unsigned long long")
                          .when({"b128"}, "unsigned __int128")
                          .otherwise(nullptr);
  if (found == nullptr) throw Refusal(cat("'.", type, "' is not a type of registers"));
  return found;
}

}  // namespace

std::string variableFor(std::string_view name) {
  std::string variable = "ptx_";
  for (const char c : name.substr(name.starts_with('%') ? 1 : 0))
    variable += isWordByte(c) ? c : '_';
  return variable;
}

std::string Register::definition() const {
  return cat(type, ' ', name, " __attribute__((unused)) = 0;");
}

void RegisterScopes::close() {
  if (scopes_.size() > 1) scopes_.pop_back();
}

Register RegisterScopes::add(const std::string& name, const std::string& type, bool isLasting) {
  const auto isVisible = [&](const Register& one) {
    return std::ranges::any_of(scopes_, [&](const auto& scope) {
      return std::ranges::any_of(
          scope, [&](const auto& entry) { return llvm::is_contained(entry.second, one); });
    });
  };
  Register added{variableFor(name), type, isLasting};
  const auto hasItsName = [&](const Register& other) { return other.name == added.name; };
  for (int count = 2; llvm::any_of(lasting_, hasItsName) || llvm::any_of(passing_, hasItsName);) {
    // A variable serves again once its scope has ended.
    if (llvm::is_contained(lasting_, added) && !isVisible(added)) return added;
    added.name = cat(variableFor(name), '_', count++);
  }
  return (isLasting ? lasting_ : passing_).emplace_back(added);
}

void RegisterScopes::declare(const Declaration& declaration, bool isLasting) {
  const std::string type = typeFor(declaration.type);
  for (const std::string& name : declaration.names) {
    // Each branch of an `#if` may declare it, and then the text does not show which one is meant.
    if (isLasting && find(name) != nullptr)
      throw Refusal(cat("an earlier statement declares '", name, "' too"));
    std::vector<Register> elements;
    for (int index = 0; index < declaration.vectorSize; ++index) {
      const std::string element = declaration.vectorSize > 1 ? cat(name, '.', "xyzw"[index]) : name;
      elements.push_back(add(element, type, isLasting));
      scopes_.back()[element] = {elements.back()};
    }
    scopes_.back()[name] = std::move(elements);
  }
}

const std::vector<Register>* RegisterScopes::find(const std::string& name) const {
  for (const auto& scope : llvm::reverse(scopes_)) {
    if (const auto found = scope.find(name); found != scope.end()) return &found->second;
  }
  return nullptr;
}

std::vector<Register> RegisterScopes::endStatement() {
  for (auto& scope : scopes_)
    std::erase_if(scope, [](const auto& entry) { return !entry.second[0].isLasting; });
  return std::exchange(passing_, {});
}

}  // namespace hipify::ptx
