#include "buildfiles/port.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include "profile/documents.h"
#include "support/failure.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

Node factsOf(std::string_view target) {
  const auto document = builtInDocument("parts/build-systems", target);
  if (!document) fail(cat("nothing is known of build files for the target '", target, "'"));
  return *document;
}

std::string prefixed(std::string_view prefix, Texts words) {
  for (std::string& word : words) word.insert(0, prefix);
  return join(words, " ");
}

/// As a shell and CMake both take it for one word.
std::string escaped(std::string_view word) {
  std::string text;
  for (const char c : word) {
    if (!isWordByte(c) && !contains("=.,+-/:", {&c, 1})) text += '\\';
    text += c;
  }
  return text;
}

Port::Fillings fillingsFor(const Settings& settings, const PortFlags& flags,
                           const nvcc::OptionTable& options) {
  Texts defines;
  for (const Texts* list : {&flags.defines(), &settings.defines}) {
    for (const std::string& define : *list) {
      if (!llvm::is_contained(defines, escaped(define))) defines.push_back(escaped(define));
    }
  }
  const Node toolchain = toolchainSettings(settings);
  Texts roots = toolchain["roots"].texts();
  std::erase_if(roots, [](const std::string& root) { return !root.starts_with('/'); });
  Texts compilers = toolchain["compilers"].texts();
  llvm::append_range(compilers, toolchain["fallback-compilers"].texts());
  Texts clangs = compilers;  // CMake refuses a wrapper.
  std::erase_if(clangs, [](const std::string& name) { return !contains(name, "clang"); });
  const Texts& chosen = settings.architectures;
  llvm::SmallVector<llvm::StringRef, 3> release;
  llvm::StringRef(options.commonFacts()["release"].text()).split(release, '.');
  return {{"defines", join(defines, " ")},
          {"platform-defines", join(toolchain["defines"].texts(), " ")},
          {"compile-flags", join(options.targetFacts()["driver"]["compile-flags"].texts(), " ")},
          {"major", release[0].str()},
          {"minor", release[1].str()},
          {"patch", release[2].str()},
          {"define-flags", prefixed("-D", defines)},
          {"architectures", join(chosen, ";")},
          {"architecture-words", join(chosen, " ")},
          {"default-architectures",
           chosen.empty() ? join(toolchain["architectures"].texts(), " ") : ""},
          {"header", toolchain["header"].text()},
          {"roots", join(roots, " ")},
          {"usual-root", roots.empty() ? "" : roots.front()},
          {"root-variables", prefixed("ENV ", toolchain["root-variables"].texts())},
          {"compilers-in-root", join(toolchain["compilers-in-root"].texts(), " ")},
          {"clang-compilers", join(clangs, " ")},
          {"compilers", join(compilers, " ")}};
}

/// Where the extension stands in the word as a file's last, or before that of what is made of it.
size_t findExtension(std::string_view word, std::string_view extension, size_t from) {
  static const RE2 kLongerName(R"([\w-].*|\.(?i:in|cc|cpp|cxx|c|h|hpp|inc|inl|txt|py)\b.*|\*.*)",
                               RE2::Latin1);
  // `a.cuo` may be made by adding a letter to the source's name.
  static const RE2 kObject(R"(_?o\b.*)", RE2::Latin1);
  const std::string lower = lowerCase(word);
  for (size_t at = from; (at = lower.find(extension, at)) != npos; ++at) {
    const std::string_view rest = word.substr(at + extension.size());
    if (fullMatch(rest, kObject) || !fullMatch(rest, kLongerName)) return at;
  }
  return npos;
}

/// Without its dot: as a variable's value, in `$(SOURCES:cu=o)`, or at the end of a pattern.
std::string withNewBareExtension(std::string_view word, std::string_view old,
                                 std::string_view fresh) {
  // A line end stands for either end of the word.
  constexpr std::pair<const char*, const char*> kSurroundings[] = {
      {"\n", "\n"}, {"(", "|"},  {"|", "|"},  {"|", ")"},    {":", "="},  {"%", "="},
      {"%", "\n"},  {"*", "\n"}, {"]", "\n"}, {"\n", "$\n"}, {"]", "$\n"}};
  std::string text = cat('\n', word, '\n');
  for (const auto& [before, after] : kSurroundings)
    text = replaceAll(text, cat(before, old, after), cat(before, fresh, after));
  return text.substr(1, text.size() - 2);
}

}  // namespace

Port::Port(const Settings& settings, const Dictionary& dictionary, PortFlags flags,
           Texts compilerMacros)
    : settings_(settings),
      dictionary_(dictionary),
      flags_(std::move(flags)),
      compilerMacros_(std::move(compilerMacros)),
      options_(settings.target, settings.roc),
      commonFacts_(factsOf("")),
      targetFacts_(factsOf(settings.target)),
      fillings_(fillingsFor(settings, flags_, options_)) {
  for (const auto& [name, text] : commonFacts_["patterns"].entries())
    patterns_[name] = compileRegex(text);
  fillings_["host-compile-flags"] = targetFacts_["host-compile-flags"].text();
}

const Node& Port::operator[](std::string_view key) const {
  return targetFacts_.has(key) ? targetFacts_[key] : commonFacts_[key];
}

const RE2& Port::pattern(std::string_view name) const {
  commonFacts_["patterns"].required(name);
  return *patterns_.find(name)->second;
}

bool Port::is(std::string_view pattern, std::string_view text) const {
  return fullMatch(text, this->pattern(pattern));
}

bool Port::has(std::string_view pattern, std::string_view text) const {
  return partialMatch(text, this->pattern(pattern));
}

Texts Port::filled(const Node& lines, const Fillings& more) const {
  Texts result;
  for (std::string line : lines.texts()) {
    bool isWanted = true;
    for (const Fillings* fillings : {&more, &fillings_}) {
      for (const auto& [name, value] : *fillings) {
        const std::string hole = cat("{{", name, "}}");
        isWanted &= !value.empty() || !contains(line, hole);
        line = replaceAll(line, hole, value);
      }
    }
    if (isWanted) result.push_back(std::move(line));
  }
  return result;
}

std::string Port::filledText(const Node& text, const Fillings& more) const {
  return join(filled(text, more), " ");
}

bool Port::sourcesMention(const std::string& compilerMacro) const {
  return llvm::is_contained(compilerMacros_, compilerMacro);
}

bool Port::namesDeviceSource(std::string_view word) const {
  return findExtension(word, ".cu", 0) != npos || is("wide-pattern", word);
}

std::string Port::withNewExtensions(std::string_view word) const {
  std::string text(word);
  if (keepsNames() || contains(word, "://")) return text;
  for (const auto& [old, renamed] : settings_["new-extensions"].entries()) {
    const std::string& fresh = renamed.text();
    for (size_t at = 0; (at = findExtension(text, old, at)) != npos; at += fresh.size())
      text.replace(at, old.size(), fresh);
    text = withNewBareExtension(text, old.substr(1), fresh.substr(1));
  }
  return text;
}

std::string Port::withNewMacros(std::string_view definition) const {
  static const RE2 kPiece(R"((["']?-[DU]|\$[({]?\w+|\w+|(?s:.)))", RE2::Latin1);
  std::string text;
  re2::StringPiece rest = pieceOf(definition);
  for (std::string piece; RE2::Consume(&rest, kPiece, &piece);) {
    const Dictionary::Entry entry = dictionary_.findName(piece);
    const bool isRenamed = !entry.to.empty() && entry.row->facts->kind == RowKind::Name;
    text += isRenamed ? entry.to : piece;
  }
  return text;
}

std::string Port::furtherPattern(std::string_view word) const {
  if (keepsNames() || !is("wide-pattern", word)) return "";
  return cat(word.substr(0, word.rfind('.')), settings_["new-extensions"][".cu"].text());
}

std::string Port::withNewPaths(const Word& word, std::string text, const std::string& root,
                               Changes& changes) const {
  // The project's own build for the target knows where its files are.
  if (contains(word.text, root)) return text;
  RE2::GlobalReplace(&text, pattern("toolkit-folder"), cat("\\1", root, "\\2"));
  if (contains(text, root)) {
    const std::string below = cat("(", RE2::QuoteMeta(root), ")/+(?:targets/[^/]+/)?");
    RE2::GlobalReplace(&text, RE2(below + R"((?:lib64|lib/x64|lib)\b(?:/stubs)?)"), "\\1/lib");
    RE2::GlobalReplace(&text, RE2(below + R"(include\b(?:/cccl)?)"), "\\1/include");
    if (partialMatch(text, RE2(below + R"((?:samples|extras|nvvm)\b)")))
      changes.warn(word.at, word.text, "is a folder that only CUDA's toolkit has");
  }
  std::string file;
  if (!partialMatch(text, pattern("library-file"), &file)) return text;
  const nvcc::Library* library = options_.findLibraryFile(file);
  if (library == nullptr) return text;
  const bool isPath = is("library-path", text);
  if (library->replacements.empty()) {
    if (isPath && !library->isMissing) return "";
    changes.warn(word.at, file, "has no counterpart; take it out");
    return text;
  }
  const std::string fresh = cat("lib", library->replacements.front(), ".so");
  return isPath ? cat(root, "/lib/", fresh) : replaceAll(text, file, fresh);
}

}  // namespace hipify::buildfiles
