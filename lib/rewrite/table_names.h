#pragma once

#include "mapping/dictionary.h"
#include "source/tokens.h"

namespace hipify {

/// A use of a name that the tables know.
struct NameUse {
  TokenRange tokens;  ///< Several for a qualified name.
  Dictionary::Entry entry;
  explicit operator bool() const { return bool(entry); }
};

/// The longest name with a row that starts at the token and is used as its row expects: a
/// namespace as a namespace, a plain-looking function in a call.
NameUse findNameAt(const Tokens& tokens, size_t index, const Dictionary& dictionary);

}  // namespace hipify
