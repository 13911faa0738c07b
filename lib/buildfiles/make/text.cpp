#include "buildfiles/make/text.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/ScopeExit.h>

#include "support/limits.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

std::string_view view(std::string_view text, ByteRange range) {
  return text.substr(range.begin, range.end - range.begin);
}

std::string spelledForShell(const Texts& flags, const Word& /*word*/) {
  Texts words;
  for (const std::string& flag : flags) words.push_back(quotedForShell(flag));
  return join(words, " ");
}

}  // namespace

MakeText::MakeText(const MakeFacts& facts, const Port& port, Changes& changes)
    : facts_(facts),
      port_(port),
      changes_(changes),
      syntax_{.spell = spelledForShell,
              .forward = [this](const std::string& flag, const Word&) { return forwarded(flag); },
              .rewritesCommands = true} {}

std::string MakeText::names(std::string_view text, size_t at, std::string_view operators) {
  WordList list = splitShellWords(text, at, operators);
  convertWords(list.words, Reader::Unknown);
  return withoutDropped(list.joined());
}

std::string MakeText::value(std::string_view text, size_t at, Reader reader) {
  WordList list = splitShellWords(text, at, "`");
  forEachSimpleCommand(list.words, [&](std::span<Word> words) { convertList(words, reader); });
  return withoutDropped(list.joined());
}

std::string MakeText::assigned(std::string_view text, size_t at, const std::string& variable) {
  WordList list = splitShellWords(text, at, "`");
  const auto [tool, index] = facts_.programOf(textsOf(list.words));
  const bool runsNvcc = tool == MakeFacts::Tool::Nvcc;
  if (facts_.libraryNames.contains(variable)) {
    for (Word& word : list.words) convertLibraryName(word);
  }
  forEachSimpleCommand(list.words, [&](std::span<Word> words) {
    convertList(words, runsNvcc ? Reader::Nvcc : facts_.flow.readerOf(variable));
  });
  // The recipes cannot add these flags, since they do not know which compiler they run.
  if (runsNvcc && facts_.isEitherCompiler(variable)) {
    list.words[index].text += ' ' + fact("flags");
    if (facts_.hasRelocatableCode) list.words[index].text += ' ' + fact("relocatable");
  }
  return withoutDropped(list.joined());
}

void MakeText::convertLibraryName(Word& word) {
  const nvcc::Library* library = port_.options().findLibrary(word.text);
  if (library == nullptr) return;
  if (library->isMissing) changes_.warn(word.at, word.text, kMissingLibrary);
  word.text = join(library->replacements, " ");
  if (word.text.empty()) word.drop();
}

void MakeText::convertWords(std::span<Word> words, Reader reader) {
  for (size_t index = 0; index < words.size(); ++index) {
    // A language's name is for the table of options.
    const bool isLanguage = index > 0 && llvm::is_contained({"-x", "--x"}, words[index - 1].text);
    if (!words[index].isSyntax && !isLanguage) convertWord(words[index], reader);
  }
}

void MakeText::convertList(std::span<Word> words, Reader reader) {
  convertWords(words, reader);
  std::vector<Word*> list;
  for (Word& word : words) {
    if (!word.isDropped()) list.push_back(&word);
  }
  convertFlags(list, reader, syntax_, port_, changes_);
}

void MakeText::convertWord(Word& word, Reader reader) {
  const std::string original = std::exchange(word.text, "");
  if (port_.namesNvcc(original) && !contains(original, "%")) {
    word.text = original.substr(0, original.find_first_not_of("@+-")) + fact("compiler");
    return;
  }
  for (size_t at = 0, end = 0; at < original.size(); at = end) {
    const std::string_view rest = std::string_view(original).substr(at);
    end = rest.starts_with("$$") ? at : expansionEnd(original, at);
    if (end > at) {
      word.text += expansion(rest.substr(0, end - at), word.at + at, reader);
    } else {
      end = at + (rest.starts_with("$$") ? 2 : 1);
      word.text += rest.substr(0, end - at);
    }
  }
  word.text = port_.withNewExtensions(
      port_.withNewPaths({"", original, word.at}, word.text, fact("root"), changes_));
  if (word.text.empty()) return word.drop();
  reportUnconvertedNvcc({"", original, word.at}, port_, changes_);
  if (port_.is("nvidia-program", withoutQuotes(original)))
    changes_.warn(word.at, original, "is a program of NVIDIA's, and is not converted");
  if (const std::string further = port_.furtherPattern(word.text); !further.empty())
    word.text += ' ' + further;
}

std::string MakeText::expansion(std::string_view text, size_t at, Reader reader) {
  const auto leave = llvm::make_scope_exit([this] { --depth_; });
  if (++depth_ > kMaxNesting) {
    changes_.warn(at, text.substr(0, 2), "is nested too deeply to be converted");
    return std::string(text);
  }
  if (port_.is("root-variable", soleReference(text))) return fact("root");
  if (const MakeCall parsed = parseMakeCall(text); !parsed.name.empty())
    return call(text, at, parsed, reader);
  // In `$(LIST:%=FLAG)`, the replacement may be a flag.
  const size_t equals = text.find(":%=");
  if (equals == npos) return std::string(text);
  const size_t begin = text.find('=', equals) + 1;
  return cat(text.substr(0, begin), value(view(text, {begin, text.size() - 1}), at + begin, reader),
             text.back());
}

std::string MakeText::call(std::string_view text, size_t at, const MakeCall& call, Reader reader) {
  if (llvm::is_contained({"info", "warning", "error"}, call.name)) return std::string(text);
  if (call.name == "addprefix" && call.arguments.size() == 2 &&
      trimmed(view(text, call.arguments[0])).starts_with('-'))
    return prefixedFlags(text, at, call, reader);
  std::string result;
  size_t done = 0;
  for (const ByteRange& range : call.arguments) {
    const std::string_view argument = view(text, range);
    result += view(text, {std::exchange(done, range.end), range.begin});
    // The blank after a function's name must stay, whatever is dropped.
    const size_t blank = &range == &call.arguments.front() && !argument.starts_with('\\') ? 1 : 0;
    result += argument.substr(0, blank);
    const std::string_view rest = argument.substr(blank);
    const size_t restAt = at + range.begin + blank;
    if (call.name == "shell") {
      result += command(rest, restAt, nullptr);
    } else if (call.name == "eval") {
      result += evaluated(rest, restAt);
    } else {
      result += value(rest, restAt, reader);
    }
  }
  return result += text.substr(done);
}

/// `$(addprefix FLAG,LIST)` gives the flag once for each word, so one word shows what it becomes.
std::string MakeText::prefixedFlags(std::string_view text, size_t at, const MakeCall& call,
                                    Reader reader) {
  constexpr std::string_view kEach = "$(each)";
  const ByteRange prefix = call.arguments[0], words = call.arguments[1];
  const std::string list = names(view(text, words), at + words.begin);
  const std::string sample = value(cat(view(text, prefix), kEach), at + prefix.begin, reader);
  if (trimmed(sample).empty()) return "";
  if (trimmed(sample) == kEach) return forwarded(std::string(trimmed(list)));
  return cat(text.substr(0, prefix.begin), replaceAll(sample, kEach, ""), ',', list, text.back());
}

std::string MakeText::evaluated(std::string_view text, size_t at) {
  const std::vector<MakeLine> lines = parseMakefile(text);
  if (lines.size() != 1 || lines[0].kind != MakeLine::Kind::Assignment) return names(text, at);
  const ByteRange body = lines[0].body;
  return cat(text.substr(0, body.begin),
             assigned(view(text, body), at + body.begin, lines[0].variable), text.substr(body.end));
}

/// The host's compiler may use the variable too, so its flags are changed where they are passed on.
std::string MakeText::forwarded(const std::string& variable) const {
  static const RE2 kJoined(R"(\$\(subst +\$[({]\w+[)}],\$[({](?i:comma)[)}],(.*)\))", RE2::Latin1);
  std::string text = variable;
  fullMatch(variable, kJoined, &text);  // Only -Xcompiler wanted the commas.
  for (const auto& [flag, flags] : changedHostFlags(port_, facts_.variables.expansionOf({text})))
    text = cat("$(patsubst ", flag, ',', join(flags, " "), ',', text, ')');
  return text;
}

}  // namespace hipify::buildfiles
