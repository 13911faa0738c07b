// The part of MakeText that converts what the shell runs.

#include <algorithm>
#include <functional>

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/make/text.h"

namespace hipify::buildfiles {
namespace {

using Tool = MakeFacts::Tool;

/// Puts another program in the place of the first word, and keeps what tells make how to run it.
void replaceProgram(Word& word, const std::string& program) {
  word.text = word.text.substr(0, word.text.find_first_not_of("@+-")) + program;
}

void append(std::span<Word> command, const std::string& text) {
  std::find_if_not(command.rbegin(), command.rend(), std::mem_fn(&Word::isDropped))->text +=
      ' ' + text;
}

/// The word after `-o`.
std::string outputOf(const Texts& words) {
  const auto flag =
      llvm::find_if(words, [](auto& word) { return word == "-o" || word == "--output-file"; });
  return words.end() - flag > 1 ? flag[1] : "$@";
}

}  // namespace

std::string MakeText::command(std::string_view text, size_t at, const MakeLine* recipe) {
  WordList list = splitShellWords(text, at, kShellOperators);
  forEachSimpleCommand(list.words, [&](std::span<Word> words) { convertCommand(words, recipe); });
  return withoutDropped(list.joined());
}

void MakeText::convertCommand(std::span<Word> words, const MakeLine* recipe) {
  Texts original = textsOf(words);
  if (port_.is("printing", original[0])) {
    for (Word& word : words) word.text = port_.withNewExtensions(word.text);
    return;
  }
  const auto [tool, index] = facts_.programOf(original);
  convertWords(words.first(index), Reader::Unknown);
  words = words.subspan(index);
  original.erase(original.begin(), original.begin() + index);

  if (tool == Tool::Nvcc && original.size() > 1 && port_.is("version-flag", original[1])) {
    // The project must see the release that its sources see.
    replaceProgram(words[0], cat("echo \"", port_.filledText(port_["version-line"]), '"'));
    words[1].drop();
    return;
  }
  const bool isNvcc = tool == Tool::Nvcc && !facts_.isEitherCompiler(lastReference(original[0]));
  const Reader hostOrUnknown = tool == Tool::Other ? Reader::Unknown : Reader::Host;
  convertWord(words[0], Reader::Unknown);
  convertList(words.subspan(1), isNvcc ? Reader::Nvcc : hostOrUnknown);
  if (tool == Tool::Other || recipe == nullptr) return;
  if (isNvcc) return convertNvccCommand(words, original, *recipe);
  convertHostCommand(words, original);
  if (tool == Tool::Nvcc) markLanguages(words, original, *recipe);
}

void MakeText::convertNvccCommand(std::span<Word> words, const Texts& original,
                                  const MakeLine& recipe) {
  if (facts_.mayHave("device-link-flag", original)) {
    const std::string ending =
        port_.filledText(port_["make"]["device-link"], {{"output", outputOf(textsOf(words))}});
    if (ending.empty())
      return changes_.warn(words[0].at, "-dlink",
                           "is not converted; let the target's compiler make the last link");
    words[0].text += ' ' + fact("flags");
    return append(words, ending);
  }
  if (facts_.mayHave("archive-flag", original)) {
    replaceProgram(words[0], cat("$(AR) rcs ", outputOf(textsOf(words))));
    for (size_t index = 1; index < words.size(); ++index) {
      if (facts_.mayHave("any-flag", {original[index]}) || original[index - 1] == "-o" ||
          original[index - 1] == "-ccbin")
        words[index].drop();
    }
    if (!facts_.mayHave("source-file", {join(original, " "), recipe.prerequisites})) return;
    changes_.warn(words[0].at, "-lib", "has sources among its inputs; compile them first");
    return;
  }
  markLanguages(words, original, recipe);
  words[0].text += ' ' + fact("flags");
  if (facts_.hasRelocatableCode && !facts_.mayHave("compile-only-flag", original))
    words[0].text += ' ' + fact("relocatable");
}

void MakeText::convertHostCommand(std::span<Word> words, const Texts& original) {
  words[0].text += ' ' + fact("host-flags");
  if (facts_.mayHave("compile-only-flag", original)) return;
  words[0].text += ' ' + fact("link-flags");
  if (facts_.givesNvccOpenMp && !fact("openmp-flags").empty()) append(words, fact("openmp-flags"));
}

/// nvcc knows a file's language by its extension. The target's compiler takes C for C++, and a
/// source that has kept its name for CUDA.
void MakeText::markLanguages(std::span<Word> words, const Texts& original, const MakeLine& recipe) {
  if (facts_.mayHave("language-flag", original)) return putSourcesAfterLanguage(words, original);
  const Texts prerequisites = textsOf(splitShellWords(recipe.prerequisites, 0).words);
  std::vector<std::pair<std::string, std::string>> languages = {{".c", "c"}};
  if (port_.keepsNames()) languages.emplace_back(".cu", port_["language-flag"].text());
  for (size_t index = 1; index < words.size(); ++index) {
    Word& word = words[index];
    if (word.isDropped() || word.text.starts_with('-') || original[index - 1] == "-o") continue;
    const std::string plain = withoutQuotes(word.text);
    const bool isAutomatic = port_.is("prerequisites", plain);
    // A suffix rule, such as `.cu.o`, names its source in its target.
    Texts inputs = facts_.variables.expansionOf(isAutomatic ? prerequisites : Texts{plain});
    if (isAutomatic && prerequisites.empty())
      inputs.push_back(recipe.targets.substr(0, recipe.targets.rfind('.')));
    for (const auto& [extension, language] : languages) {
      const auto hasIt = [&](const std::string& input) {
        return input.ends_with(extension) || contains(input, extension + ')') ||
               contains(input, extension + ' ');
      };
      const auto marked = [&](std::string_view file) {
        return cat("-x ", language, ' ', file, " -x none");
      };
      const char* quote = word.text.starts_with('"') ? "\"" : "";
      const std::string pattern = cat(quote, '%', extension, quote);
      if (plain.ends_with(extension)) {
        word.text = marked(word.text);
      } else if (llvm::any_of(inputs, hasIt)) {
        word.text = cat("$(patsubst ", pattern, ',', marked(pattern), ',', word.text, ')');
      }
    }
  }
}

/// nvcc's `-x` is for all inputs, and that of the target's compiler for those that follow it.
void MakeText::putSourcesAfterLanguage(std::span<Word> words, const Texts& original) {
  for (size_t index = 0;
       index < words.size() && !facts_.mayHave("language-flag", {original[index]}); ++index) {
    const std::string plain = withoutQuotes(original[index]);
    if (index == 0 || words[index].isDropped() || (plain.ends_with(".cu") && !port_.keepsNames()))
      continue;
    const bool isSource = port_.is("prerequisites", plain) || port_.is("source-file", plain);
    if (!isSource || plain.starts_with('-') || port_.is("file-flag", original[index - 1])) continue;
    if (facts_.mayHave("compile-only-flag", original)) {
      const std::string source = words[index].text;
      words[index].drop();
      append(words, source);
    } else {
      changes_.warn(words[index].at, original[index], "stands before -x; move it after that flag");
    }
  }
}

}  // namespace hipify::buildfiles
