// The part of CMakeConversion that converts the compilers' flags within arguments.

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/cmake/conversion.h"

namespace hipify::buildfiles {
namespace {

/// How often a flag is unquoted on its way is not known. What protects a comma must still do so.
std::string valueForNvcc(std::string piece) {
  static const RE2 kEscapedComma(R"(\\+,)", RE2::Latin1);
  if (piece.starts_with("-D") && contains(piece, "\"")) return replaceAll(piece, "\\", "");
  RE2::GlobalReplace(&piece, kEscapedComma, R"(\\,)");
  return withoutInnerQuotes(piece);
}

}  // namespace

bool CMakeConversion::hasLikelyNvccFlag() const {
  return llvm::any_of(valuesOf(splitIntoPieces(arguments_)),
                      [&](const auto& word) { return port_.is("likely-nvcc-flag", word); });
}

void CMakeConversion::convertFlagsIn(std::vector<Piece>& pieces) {
  for (const Piece& piece : pieces) reportKeptFlags(piece);
  const auto forward = [&](const std::string& flag, const Word& word) {
    for (const auto& entry : changedHostFlags(port_, facts_.variables.expansionOf({flag})))
      changes_.warn(word.at, flag,
                    cat("may hold ", entry.first, ", which must not reach device code"));
    const bool isOneOption = destination_ == Destination::Options &&
                             static_cast<const Piece&>(word).joint != Piece::Joint::Blanks;
    return isOneOption ? flag + ' ' : flag;  // The blank has it spelled as a string of flags.
  };
  const FlagSyntax syntax{valueForNvcc,
                          [&](const Texts& flags, const Word& word) {
                            return spelled(flags, static_cast<const Piece&>(word));
                          },
                          forward};
  for (const auto& [language, reader] : {std::pair(Piece::Language::Any, reader_),
                                         {Piece::Language::Cuda, Reader::Nvcc},
                                         {Piece::Language::Other, Reader::Host}}) {
    std::vector<Word*> words;
    for (Piece& piece : pieces) {
      const bool isLibrary = listsLibraries_ && piece.text.starts_with("-l") &&
                             port_.options().findLibrary(piece.text.substr(2)) != nullptr;
      if (!piece.isSyntax && !piece.isDropped() && piece.language == language && !isLibrary &&
          !prose_.contains(piece.argument))
        words.push_back(&piece);
    }
    const bool isUnrelated = !context_.concernsCuda && language != Piece::Language::Cuda;
    if (!isUnrelated) convertFlags(words, reader, syntax, port_, changes_);
  }
}

std::string CMakeConversion::spelled(Texts flags, const Piece& piece) const {
  // CMake adds it, and gives these flags to the linker too.
  if (destination_ != Destination::CommandLine && flags.size() > 1) std::erase(flags, "-c");
  // CMake would quote a string of flags, and drop an option that it has seen before.
  const bool needsShell =
      destination_ == Destination::Options && llvm::any_of(flags, [](const std::string& flag) {
        return flag.ends_with(' ') || flag.starts_with("-X") || flag == "-include" ||
               flag == "-isystem";
      });
  for (std::string& flag : flags) flag = replaceAll(trimmed(flag), "\"", "\\\"");
  std::string line = join(flags, " ");
  if (piece.joint == Piece::Joint::Blanks) return line;
  const bool isArgument = piece.joint == Piece::Joint::Arguments;
  if (!needsShell && (destination_ != Destination::FlagString || flags.size() == 1))
    return join(flags, isArgument ? " " : ";");
  const std::string text = (needsShell ? "SHELL:" : "") + line;
  if (isArgument) return cat('"', text, '"');
  return arguments_[piece.argument].text.starts_with('"') ? text : replaceAll(text, " ", "\\ ");
}

/// Flags that stay as they are, although the target's compiler takes them otherwise or not at all.
void CMakeConversion::reportKeptFlags(const Piece& piece) {
  if (piece.isSyntax || !context_.concernsCuda || prose_.contains(piece.argument)) return;
  if (piece.text.starts_with("$<IF:") &&
      hasNvccFlag(port_,
                  nvcc::splitCommandLine(replaceAll(replaceAll(piece.text, ",", " "), ">", " "))))
    changes_.warn(piece.at, piece.text, "chooses between flags, which are not converted");
  if (!command_.name.ends_with("_compile_options") && command_.name != "add_definitions") return;
  if (piece.language != Piece::Language::Any || reader_ != Reader::Host) return;
  // nvcc gives what it does not know to the host's compiler alone.
  for (const auto& [flag, flags] :
       changedHostFlags(port_, facts_.variables.expansionOf({piece.text}))) {
    if (!flags.empty())
      changes_.warn(piece.at, flag,
                    "now reaches device code too; limit it to $<COMPILE_LANGUAGE:C,CXX>");
  }
}

}  // namespace hipify::buildfiles
