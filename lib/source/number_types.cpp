#include "source/number_types.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "source/variable_types.h"
#include "support/llvm_compat.h"

namespace hipify {
namespace {

using Type = std::optional<NumberType>;
constexpr NumberType kInt{32}, kUnsigned{32, true}, kFloat{32, false, true},
    kDouble{64, false, true};

Type namedType(llvm::StringRef word) {
  return NameSwitch<Type>(word)
      .when({"char", "int8_t"}, NumberType{8})
      .when({"uchar", "uint8_t"}, NumberType{8, true})
      .when({"short", "int16_t"}, NumberType{16})
      .when({"ushort", "uint16_t"}, NumberType{16, true})
      .when({"int", "int32_t", "signed"}, kInt)
      .when({"uint", "uint32_t", "unsigned"}, kUnsigned)
      .when({"long", "longlong", "int64_t", "ptrdiff_t"}, NumberType{64})
      .when({"ulong", "ulonglong", "uint64_t", "size_t", "uintptr_t"}, NumberType{64, true})
      .when({"float"}, kFloat)
      .when({"double"}, kDouble)
      .otherwise(std::nullopt);
}

/// The usual arithmetic conversions.
NumberType commonType(NumberType first, NumberType second) {
  for (NumberType* type : {&first, &second}) {
    if (type->bits < kInt.bits) *type = kInt;
  }
  return std::max(first, second, [](NumberType a, NumberType b) {
    return std::tie(a.isFloat, a.bits, a.isUnsigned) < std::tie(b.isFloat, b.bits, b.isUnsigned);
  });
}

Type literalType(llvm::StringRef literal) {
  const bool isHexadecimal = literal.starts_with_insensitive("0x");
  if (!isHexadecimal && literal.find_first_of(".eE") != npos)
    return literal.ends_with_insensitive("f") ? kFloat : kDouble;
  const std::optional<uint64_t> value = integerValue(literal);
  if (!value) return std::nullopt;
  // Only a literal that is not decimal becomes unsigned for its size alone.
  const bool isMarked = literal.contains_insensitive('u');
  const bool mayBeUnsigned = isMarked || literal.starts_with("0");
  if (!literal.contains_insensitive('l') && *value <= (mayBeUnsigned ? UINT32_MAX : INT32_MAX))
    return NumberType{32, isMarked || *value > INT32_MAX};
  return NumberType{64, isMarked || *value > INT64_MAX};
}

/// Of the variable, element or member that `first` begins. Moves `last` behind it.
std::optional<NumberValue> operandAt(const Source& source, size_t first, size_t& last) {
  const Tokens& tokens = source.tokens;
  size_t name = first, owner = npos, subscripts = 0;
  for (last = first + 1;;) {
    if (tokens[last].is("[") && tokens[last].hasPartner()) {
      ++subscripts;
      last = tokens[last].partner + 1;
    } else if (tokens[last].isOneOf(".", "->")) {
      owner = std::exchange(name, last + 1);
      subscripts = 0;
      last += 2;
    } else {
      break;
    }
  }
  if (tokens[last].is("(")) return std::nullopt;
  if (owner == first && tokens[first].isOneOf("threadIdx", "blockIdx", "blockDim", "gridDim"))
    return NumberValue{kUnsigned, true};
  const Declaration* base = variableAt(source, first);
  if (base == nullptr) return std::nullopt;
  Type type = owner == npos ? std::nullopt : componentTypeOf(typeNameOf(source, owner));
  if (!type) {
    // A member's name tells its type only if its owner's class is in this file.
    if (owner != npos && !source.declarations().has(typeNameOf(source, owner))) return std::nullopt;
    const Declaration* variable = variableAt(source, name);
    if (variable == nullptr || declaresIndirection(tokens, *variable) != (subscripts > 0))
      return std::nullopt;
    type = numberTypeAt(source, variable->type);
  }
  if (!type) return std::nullopt;
  return NumberValue{*type, declaresVariable(tokens, *base)};
}

}  // namespace

bool NumberType::holdsAllOf(NumberType from) const {
  if (isFloat != from.isFloat || (isUnsigned && !from.isUnsigned)) return false;
  return isUnsigned == from.isUnsigned ? bits >= from.bits : bits > from.bits;
}

std::optional<NumberType> numberTypeAt(const Source& source, size_t lastWord) {
  const Tokens& tokens = source.tokens;
  size_t word = withoutAliases(source, lastWord);
  Type type = namedType(tokens[word].text);
  if (!type || tokens[word].text.ends_with("longlong")) return std::nullopt;
  while (tokens[word + 1].isOneOf("int", "long", "short", "char", "double", "unsigned")) ++word;
  for (; tokens[word].isOneOf("unsigned", "signed", "long", "short", "int", "char", "double");
       --word) {
    type->isUnsigned |= tokens[word].is("unsigned");
    if (tokens[word].isOneOf("long", "short", "char"))
      type->bits = namedType(tokens[word].text).value_or(kInt).bits;
    if (tokens[word].is("double") && tokens[word - 1].is("long")) return std::nullopt;
  }
  return type;
}

std::optional<NumberType> componentTypeOf(std::string_view vector) {
  if (vector == "dim3") return kUnsigned;
  if (componentCountOf(vector) == 0) return std::nullopt;
  return namedType(vector.substr(0, vector.size() - 1));
}

size_t componentCountOf(std::string_view vector) {
  if (vector.empty() || vector.back() < '1' || vector.back() > '4') return 0;
  const llvm::StringRef component = vector.substr(0, vector.size() - 1);
  const bool isVector =
      namedType(component) && !component.ends_with("_t") && !component.ends_with("signed");
  return isVector ? vector.back() - '0' : 0;
}

std::optional<NumberValue> numberValueOf(const Source& source, TokenRange expression) {
  const Tokens& tokens = source.tokens;
  std::optional<NumberValue> value;
  bool wantsOperand = true, isComputed = false;
  for (size_t index = expression.first, next = 0; index < expression.last; index = next) {
    const Token token = tokens[index];
    next = index + 1;
    if (token.isOneOf("+", "-") || (!wantsOperand && token.isOneOf("*", "/", "%"))) {
      wantsOperand = isComputed = true;
      continue;
    }
    if (token.is(wantsOperand ? "(" : ")")) continue;
    std::optional<NumberValue> operand;
    if (token.isIdentifier()) operand = operandAt(source, index, next);
    if (const Type type = token.kind == TokenKind::Number ? literalType(token.text) : std::nullopt)
      operand = {*type};
    if (!operand || !wantsOperand) return std::nullopt;
    value = !value ? operand
                   : NumberValue{commonType(value->type, operand->type),
                                 value->varies || operand->varies};
    wantsOperand = false;
  }
  if (value && isComputed) value->type = commonType(value->type, kInt);
  return wantsOperand ? std::nullopt : value;
}

}  // namespace hipify
