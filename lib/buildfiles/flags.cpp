#include "buildfiles/flags.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

namespace hipify::buildfiles {
namespace {

using Action = nvcc::Conversion::Action;
using Kind = nvcc::Argument::Kind;

// The table splits values at these. Inside an expansion, control characters stand in for them.
constexpr std::string_view kSplitters = " \t\n,\"'\\";
constexpr std::string_view kStandIns = "\x01\x02\x03\x04\x05\x06\x07";

std::string masked(std::string text) {
  for (size_t at = 0; at < text.size(); ++at) {
    for (const size_t end = expansionEnd(text, at); at + 1 < end; ++at) {
      if (const size_t index = kSplitters.find(text[at]); index != npos)
        text[at] = kStandIns[index];
    }
  }
  return text;
}

std::string unmasked(std::string text) {
  for (char& c : text) {
    if (const size_t index = kStandIns.find(c); index != npos) c = kSplitters[index];
  }
  return text;
}

bool isForwarding(const Port& port, const Texts& words, size_t index) {
  return port.has("forwarding", words[index]) ||
         (index > 0 && port.is("forwarding", words[index - 1]));
}

/// The words that may expand to whole flags.
Texts ownWords(const Port& port, const Texts& words) {
  Texts own;
  for (size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    if (word.starts_with('-')) {
      if (index + 1 < words.size()) index += port.options().parse({word, ""})[0].wordCount - 1;
    } else if (!isForwarding(port, words, index) && !contains(word, "$(shell")) {
      own.push_back(word);
    }
  }
  return own;
}

Texts forwardedWords(const Port& port, const Texts& words) {
  Texts forwarded;
  for (size_t index = 0; index < words.size(); ++index) {
    if (isForwarding(port, words, index)) forwarded.push_back(words[index]);
  }
  return forwarded;
}

class FlagConverter {
 public:
  FlagConverter(Reader reader, const FlagSyntax& syntax, const Port& port, Changes& changes)
      : reader_(reader), syntax_(syntax), port_(port), changes_(changes) {}

  /// Returns how many words the first flag takes.
  size_t convertFirst(std::span<Word* const> words) {
    if (port_.is("macro-flag", syntax_.unquote(words[0]->text)))
      words[0]->text = port_.withNewMacros(words[0]->text);
    Texts values = {masked(syntax_.unquote(words[0]->text))};
    if (port_.is("standard", values[0])) raiseStandard(*words[0], values[0]);
    if (!values[0].starts_with('-')) return 1;
    if (reader_ == Reader::Host && port_.is("joined-flags", values[0])) {
      replace(words.first(1), nvcc::splitList(values[0]));
      return 1;
    }
    if (reader_ != Reader::Nvcc && !values[0].starts_with("-l")) return 1;
    if (words.size() > 1) values.push_back(masked(syntax_.unquote(words[1]->text)));
    const nvcc::Argument argument = parse(values);
    values.resize(argument.wordCount);
    words = words.first(argument.wordCount);
    if (argument.is("library")) {
      convertLibraries(argument, words);
    } else if (reader_ == Reader::Nvcc && !argument.is("std")) {
      convertOption(argument, values, words);
    } else if (reader_ == Reader::Nvcc) {
      convertStandard(argument, values, words);
    } else {
      return 1;
    }
    return words.size();
  }

 private:
  nvcc::Argument parse(const Texts& values) const {
    nvcc::Argument argument = port_.options().parse(values)[0];
    // Where nvcc forwards what it does not know, this may be the host compiler's flag.
    if (values[0] == "-Werror" && (values.size() == 1 || !port_.is("warning-kinds", values[1])))
      return {.kind = Kind::Unknown, .values = {values[0]}};
    return argument;
  }

  void raiseStandard(Word& word, const std::string& value) const {
    const std::string wanted = value.substr(value.find('=') + 1);
    if (reader_ != Reader::Unknown || value != wanted)
      word.text = replaceAll(word.text, wanted, port_.flags().standard(wanted));
  }

  void convertStandard(const nvcc::Argument& argument, const Texts& values,
                       std::span<Word* const> words) const {
    if (values.size() == 2) replace(words, {"-std=" + port_.flags().standard(argument.values[0])});
  }

  void convertLibraries(const nvcc::Argument& argument, std::span<Word* const> words) const {
    Texts flags;
    for (const std::string& name : argument.values) {
      const nvcc::Library* library = port_.options().findLibrary(name);
      if (library != nullptr && library->isMissing)
        changes_.warn(words[0]->at, "-l" + name, kMissingLibrary);
      for (const std::string& each : library != nullptr ? library->replacements : Texts{name})
        flags.push_back("-l" + each);
    }
    const auto isCudas = [&](const std::string& name) { return port_.options().findLibrary(name); };
    const bool isNvccsSpelling = argument.values.size() > 1 || words[0]->text.starts_with("--");
    if (llvm::any_of(argument.values, isCudas) || (reader_ == Reader::Nvcc && isNvccsSpelling))
      replace(words, flags);
  }

  void convertOption(const nvcc::Argument& argument, const Texts& values,
                     std::span<Word* const> words) const {
    const size_t at = words[0]->at;
    const std::string shown = unmasked(join(values, " "));
    nvcc::Conversion conversion = port_.options().convert(argument);
    const bool lacksValue = argument.option != nullptr && argument.values.empty() &&
                            argument.option->takes != nvcc::Takes::Nothing;
    if (lacksValue) return convertLoneOption(argument, words);
    if (conversion.action == Action::Refuse || conversion.action == Action::Drive) {
      if (syntax_.rewritesCommands && (argument.is("device-link") || argument.is("lib"))) {
        words[0]->drop();
      } else {
        changes_.warn(at, shown, cat("is not converted: ", conversion.reason));
      }
      return;
    }
    if (argument.kind == Kind::Unknown && !port_.is("host-flag", values[0]))
      changes_.warn(at, shown, "is no known option of nvcc, and stays");
    if (conversion.action == Action::Drop)
      changes_.note(at, shown, cat("is dropped: ", conversion.reason));
    if (argument.option != nullptr) addMacrosOf(*argument.option, conversion.flags);
    if (argument.is("compiler-options")) adjustForwarded(conversion.flags, *words[0]);
    const bool isSame = join(conversion.flags, "") == join(values, "");
    if (!isSame) replace(words, conversion.flags);
  }

  /// Its value comes from elsewhere, as in `-o $(OUTPUT)` with the two in different variables.
  void convertLoneOption(nvcc::Argument argument, std::span<Word* const> words) const {
    argument.values = {"value"};
    const nvcc::Conversion conversion = port_.options().convert(argument);
    if (argument.is("compiler-options")) {
      words[0]->drop();
    } else if (conversion.action != Action::Pass) {
      changes_.warn(words[0]->at, words[0]->text, "has its value elsewhere, and is not converted");
    }
  }

  /// Those that nvcc defines for the option, if the sources ask for them.
  void addMacrosOf(const nvcc::Option& option, Texts& flags) const {
    for (const std::string& macro : option.row["defines"].texts()) {
      if (port_.sourcesMention(macro)) flags.push_back(port_.withNewMacros("-D" + macro));
    }
  }

  void adjustForwarded(Texts& flags, const Word& word) const {
    for (std::string& flag : flags) {
      if (port_.is("standard", flag))
        flag = "-std=" + port_.flags().standard(flag.substr(flag.find('=') + 1));
      if (syntax_.forward && flag.starts_with('$')) flag = syntax_.forward(unmasked(flag), word);
    }
  }

  void replace(std::span<Word* const> words, Texts flags) const {
    for (std::string& flag : flags) flag = unmasked(flag);
    const std::string text = flags.empty() ? "" : syntax_.spell(flags, *words[0]);
    for (Word* word : words) word->drop();
    if (!flags.empty()) words[0]->text = text;
  }

  Reader reader_;
  const FlagSyntax& syntax_;
  const Port& port_;
  Changes& changes_;
};

}  // namespace

FlagFlow::FlagFlow(const Port& port, const Variables& variables, std::vector<Texts> toNvcc,
                   const std::vector<Texts>& toHost) {
  for (const auto& [name, values] : variables.all()) {
    const auto isNvccs = [&](const Texts& value) { return hasNvccFlag(port, value); };
    if (port.is("nvcc-flags-variable", name) || llvm::any_of(values, isNvccs))
      toNvcc.push_back({cat("${", name, '}')});
  }
  nvcc = variables.reachedFrom(toNvcc, [&](const Texts& value) { return ownWords(port, value); });
  for (const std::string& name : nvcc) llvm::append_range(toNvcc, variables.valuesOf(name));
  for (Texts& value : toNvcc) value = forwardedWords(port, value);
  forwarded = variables.reachedFrom(toNvcc);
  host = variables.reachedFrom(toHost);
  host.insert(forwarded.begin(), forwarded.end());
}

Reader FlagFlow::readerOf(std::string_view variable) const {
  if (host.contains(variable)) return Reader::Host;
  return nvcc.contains(variable) ? Reader::Nvcc : Reader::Unknown;
}

bool hasNvccFlag(const Port& port, const Texts& words) {
  for (size_t index = 0; index < words.size(); ++index) {
    const std::string next = index + 1 < words.size() ? words[index + 1] : "";
    if (port.is("nvcc-only-flag", cat(words[index], ' ', next))) return true;
  }
  return false;
}

void reportUnconvertedNvcc(const Word& word, const Port& port, Changes& changes) {
  if (port.is("nvcc-within-word", withoutQuotes(word.text)))
    changes.warn(word.at, word.text, "gives nvcc to another program, and is not converted");
}

void convertFlags(std::span<Word* const> words, Reader reader, const FlagSyntax& syntax,
                  const Port& port, Changes& changes) {
  Texts texts;
  for (const Word* word : words) texts.push_back(syntax.unquote(word->text));
  FlagConverter converter(hasNvccFlag(port, texts) ? Reader::Nvcc : reader, syntax, port, changes);
  while (!words.empty()) words = words.subspan(converter.convertFirst(words));
}

std::map<std::string, Texts> changedHostFlags(const Port& port, const Texts& words) {
  std::map<std::string, Texts> changed;
  for (const std::string& word : words) {
    if (!word.starts_with('-') || contains(word, "$")) continue;
    for (const std::string& flag :
         port.is("joined-flags", word) ? nvcc::splitList(word) : Texts{word}) {
      Texts flags = port.options().convertHostFlag(flag);
      if (flags != Texts{flag}) changed[flag] = std::move(flags);
    }
  }
  return changed;
}

}  // namespace hipify::buildfiles
