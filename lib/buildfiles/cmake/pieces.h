// An argument of a command may hold a list, a string of flags or generator expressions. Its pieces
// are the words that a compiler or linker sees in the end, and the syntax around them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "buildfiles/words.h"

namespace hipify::buildfiles {

struct Piece : Word {
  /// The language that a generator expression limits it to.
  enum class Language { Any, Cuda, Other };
  /// What would part it from a neighbour.
  enum class Joint { Arguments, ListItems, Blanks };

  Language language = Language::Any;
  Joint joint = Joint::Arguments;
  size_t argument = 0;  ///< Which one it is part of.
};

/// A generator expression may run over several arguments.
std::vector<Piece> splitIntoPieces(std::span<const Word> arguments);

/// Those that are neither syntax nor dropped, without the quotation marks within them.
Texts valuesOf(std::span<const Piece> pieces);
std::string withoutInnerQuotes(const std::string& piece);

/// The arguments' text. Generator expressions that are left with nothing go too, and so do quoted
/// arguments, unless `keepsEmptyStrings`.
std::string joinPieces(std::span<const Piece> pieces, const std::string& tail,
                       bool keepsEmptyStrings);

}  // namespace hipify::buildfiles
