// Converts compiler flags wherever a build file has them, by the table of nvcc's options.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "buildfiles/port.h"
#include "buildfiles/variables.h"

namespace hipify::buildfiles {

/// The program that gets a list of flags.
enum class Reader {
  Nvcc,
  Host,     ///< The host's compiler or linker.
  Unknown,  ///< It is taken for nvcc only if the list has a flag that no other program knows.
};

/// Which variables end up where.
struct FlagFlow {
  FlagFlow() = default;
  /// From the flags that are given to nvcc and to the host's compiler.
  FlagFlow(const Port& port, const Variables& variables, std::vector<Texts> toNvcc,
           const std::vector<Texts>& toHost);

  Reader readerOf(std::string_view variable) const;

  Names nvcc;
  Names host;
  Names forwarded;  ///< Through -Xcompiler.
};

/// How one kind of build file writes flags.
struct FlagSyntax {
  /// What the program gets for a word.
  std::function<std::string(const std::string& word)> unquote = valueForShell;
  /// The text for the flags that take a word's place.
  std::function<std::string(const Texts& flags, const Word& word)> spell;
  /// The flags for a variable that -Xcompiler passed on.
  std::function<std::string(const std::string& flag, const Word& word)> forward;
  /// Whether other commands take the place of those with -dlink and -lib.
  bool rewritesCommands = false;
};

/// Whether only nvcc would take one of these words.
bool hasNvccFlag(const Port& port, const Texts& words);

/// For a word such as `CC=nvcc` or `"nvcc -c a.cu"`.
void reportUnconvertedNvcc(const Word& word, const Port& port, Changes& changes);

/// The words are one list, without syntax.
void convertFlags(std::span<Word* const> words, Reader reader, const FlagSyntax& syntax,
                  const Port& port, Changes& changes);

/// The flags among the words that the target's compiler must not get as the host's compiler did,
/// each with what it gets instead.
std::map<std::string, Texts> changedHostFlags(const Port& port, const Texts& words);

}  // namespace hipify::buildfiles
