#pragma once

#include <string_view>

#include "source/source.h"

namespace hipify {

/// The last name in the type of the variable or member that the token names, with the file's
/// aliases followed. Pointers and arrays count as their elements. Empty if the file does not show
/// it.
std::string_view typeNameOf(const Source& source, size_t use);

/// The same for an expression that is one variable or member, as in `&a.b[i]`.
std::string_view typeNameOf(const Source& source, TokenRange expression);

/// The declaration of the variable or member that the token names, or null.
const Declaration* variableAt(const Source& source, size_t use);

/// The last word of the type that an alias stands for. Any other token stands for itself.
size_t withoutAliases(const Source& source, size_t type);

/// The first token of the statement that declares the variable, which may declare others first.
size_t startOfDeclaration(const Tokens& tokens, const Declaration& variable);

/// Whether it declares a pointer or an array.
bool declaresIndirection(const Tokens& tokens, const Declaration& declaration);

/// Whether it declares a function's parameter, or a variable that is not constant.
bool declaresVariable(const Tokens& tokens, const Declaration& declaration);

/// From the token to the next `;`. Empty if that is far away.
TokenRange restOfStatement(const Tokens& tokens, size_t first);

/// The name that the subscripts before `end` belong to: `a` in `a[i][j]`.
size_t subscriptedName(const Tokens& tokens, size_t end);

}  // namespace hipify
