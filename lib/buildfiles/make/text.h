// Converts the text of a Makefile word by word, and within its function calls.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "buildfiles/make/facts.h"

namespace hipify::buildfiles {

class MakeText {
 public:
  MakeText(const MakeFacts& facts, const Port& port, Changes& changes);

  // Each takes a stretch of the file and its place there, and returns what it becomes.

  /// Files and patterns, with no flags among them.
  std::string names(std::string_view text, size_t at, std::string_view operators = "");
  /// Words that may be flags.
  std::string value(std::string_view text, size_t at, Reader reader);
  /// The value of an assignment.
  std::string assigned(std::string_view text, size_t at, const std::string& variable);
  /// A line for the shell. `recipe` is null for one that `$(shell)` runs.
  std::string command(std::string_view text, size_t at, const MakeLine* recipe);

 private:
  void convertWords(std::span<Word> words, Reader reader);
  void convertList(std::span<Word> words, Reader reader);
  void convertWord(Word& word, Reader reader);
  void convertLibraryName(Word& word);
  std::string expansion(std::string_view text, size_t at, Reader reader);
  std::string call(std::string_view text, size_t at, const MakeCall& call, Reader reader);
  std::string prefixedFlags(std::string_view text, size_t at, const MakeCall& call, Reader reader);
  std::string evaluated(std::string_view text, size_t at);
  std::string forwarded(const std::string& variable) const;

  void convertCommand(std::span<Word> words, const MakeLine* recipe);
  void convertNvccCommand(std::span<Word> words, const Texts& original, const MakeLine& recipe);
  void convertHostCommand(std::span<Word> words, const Texts& original);
  void markLanguages(std::span<Word> words, const Texts& original, const MakeLine& recipe);
  void putSourcesAfterLanguage(std::span<Word> words, const Texts& original);

  std::string fact(std::string_view key) const { return port_.filledText(port_["make"][key]); }

  const MakeFacts& facts_;
  const Port& port_;
  Changes& changes_;
  FlagSyntax syntax_;
  size_t depth_ = 0;
};

}  // namespace hipify::buildfiles
