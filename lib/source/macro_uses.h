// What a directive asks of a macro that it names.
#pragma once

#include "source/tokens.h"

namespace hipify {

/// Whether the token follows `defined`, `#ifdef` or one of their kin.
bool isOperandOfDefined(const Tokens& tokens, size_t index);

/// The same, or whether a condition only asks if the macro is zero, as `#if !M` and `#if M > 0` do.
bool testsExistence(const Tokens& tokens, size_t index);

/// The macro of a whole condition such as `#ifdef M` or `#if !defined(M)`.
struct DefinitionTest {
  Token macro;  ///< An `End` token for any other condition.
  bool isNegated = false;
};
DefinitionTest definitionTestOf(const Tokens& tokens, const Directive& directive);

}  // namespace hipify
