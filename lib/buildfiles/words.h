// A stretch of a build file as words, which can be changed or dropped without harm to its layout.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hipify::buildfiles {

using Texts = std::vector<std::string>;

struct Word {
  std::string gap;  ///< The blanks and comments before it.
  std::string text;
  size_t at = 0;          ///< Where it stood in the file.
  bool isSyntax = false;  ///< An operator or a quotation mark, which no program is given.

  /// Takes the word out, and with it one of the gaps beside it: see `withoutDropped`.
  void drop() { text.assign(1, kDropped); }
  bool isDropped() const { return text.size() == 1 && text[0] == kDropped; }

  static constexpr char kDropped = '\0';
};

struct WordList {
  std::vector<Word> words;
  std::string tail;  ///< The gap after the last.

  /// Dropped words are still there as marks.
  std::string joined() const;
};

/// The text without its marks of dropped words, and without the separators that they leave over.
std::string withoutDropped(std::string_view text, std::string_view separators = " \t\n");

/// Those that are neither syntax nor dropped.
Texts textsOf(std::span<const Word> words);

/// Past the `$(...)` or `${...}` that starts at `at`, or `at` if none does or it never closes.
size_t expansionEnd(std::string_view text, size_t at);

/// The variables that a text expands, at any depth.
Texts referencesIn(std::string_view text);
/// The variable of a text that is nothing but its expansion. Empty for any other text.
std::string_view soleReference(std::string_view text);

/// Splits at blanks as a shell does, keeping expansions whole. Each run of one of `operators` is
/// a word of syntax. `at` is the text's place in the file.
WordList splitShellWords(std::string_view text, size_t at, std::string_view operators = "");
/// Without the quotation marks that a shell would take off.
std::string withoutQuotes(std::string_view word);
/// Also without the backslashes that it would take off, but for those that make or nvcc needs.
std::string valueForShell(std::string_view word);
/// The other way. Variables of make and of the shell still expand.
std::string quotedForShell(const std::string& value);

}  // namespace hipify::buildfiles
