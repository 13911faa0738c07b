#pragma once

#include <optional>
#include <string_view>

#include "source/source.h"

namespace hipify {

/// A built-in arithmetic type, as on 64-bit Linux.
struct NumberType {
  unsigned bits = 0;
  bool isUnsigned = false;
  bool isFloat = false;

  /// Whether a conversion from `from` is one that braces allow for any value.
  bool holdsAllOf(NumberType from) const;
};

/// The type whose last word is the token, such as the `int` of `unsigned int`. Aliases are
/// followed.
std::optional<NumberType> numberTypeAt(const Source& source, size_t lastWord);
/// Of the components of a vector type, such as `float2` or `dim3`.
std::optional<NumberType> componentTypeOf(std::string_view vector);
/// 4 for `float4`. 0 for any name that is not one of CUDA's plain vector types.
size_t componentCountOf(std::string_view vector);

struct NumberValue {
  NumberType type;
  bool varies = false;  ///< It is certainly no constant expression.
};

/// Nothing unless the expression is arithmetic on literals and on variables of known types.
std::optional<NumberValue> numberValueOf(const Source& source, TokenRange expression);

}  // namespace hipify
