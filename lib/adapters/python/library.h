#pragma once

#include <optional>
#include <string_view>

#include "adapters/python/value.h"

// The part of Python's own types and standard library that build scripts use to compute their
// lists. Nothing here writes a file or starts a program. All throw Unsupported for the rest.
namespace hipify::python {

Value applyOperator(std::string_view operation, const Value& left, const Value& right);
Value itemOf(const Value& object, const Value& index);
Value sliceOf(const Value& list, const Value& from, const Value& to);
Value attributeOf(const Value& object, const std::string& name);
Value callMethod(const Value& object, std::string_view name, const Arguments& arguments);
/// Whether a method's cost is the same for any size of its object.
inline bool takesNoLongerForMore(std::string_view method) {
  return method == "get" || method == "append" || method == "extend" || method == "update";
}
/// `name` is dotted, such as `os.path.join`.
Value callFunction(std::string_view name, const Arguments& arguments);

}  // namespace hipify::python
