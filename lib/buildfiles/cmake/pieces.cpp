#include "buildfiles/cmake/pieces.h"

#include <algorithm>
#include <utility>

#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::buildfiles {
namespace {

constexpr std::string_view kSeparators = " \t\n;";
constexpr std::string_view kShellPrefix = "SHELL:";

/// Past the `>` that closes the generator expression at `at`, or the end of the text.
size_t expressionEnd(std::string_view text, size_t at) {
  for (size_t depth = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("$<")) ++depth;
    if (text[at] == '>' && --depth == 0) return at + 1;
  }
  return text.size();
}

/// The size of the `$<CONDITION:` that the text starts with, or 0.
size_t openerSize(std::string_view text) {
  if (!text.starts_with("$<")) return 0;
  static const RE2 kPlain(
      R"(\$<([01]|\$\{\w+\}|BUILD_INTERFACE|LINK_ONLY|HOST_LINK|DEVICE_LINK):)");
  const size_t colon = text.starts_with("$<$<") ? expressionEnd(text, 2) : text.find(':');
  if (colon >= text.size() || text[colon] != ':') return 0;
  return text.starts_with("$<$<") || fullMatch(text.substr(0, colon + 1), kPlain) ? colon + 1 : 0;
}

Piece::Language languageOf(std::string_view opener, Piece::Language outer) {
  static const RE2 kAny("(LANGUAGE|LANG_AND_ID):");
  static const RE2 kCuda(R"((LANGUAGE|LANG_AND_ID):CUDA\b|CUDA_COMPILER_ID|DEVICE_LINK)");
  static const RE2 kShared(R"(\$<NOT:|LANGUAGE:CUDA,|\$<OR:.*LANGUAGE:)");
  if (partialMatch(opener, kCuda) && !partialMatch(opener, kShared)) return Piece::Language::Cuda;
  static const RE2 kAmongOthers(R"(^\$<\$<COMPILE_LANGUAGE:(\w+,)*CUDA\b)");
  if (partialMatch(opener, kAmongOthers)) return outer;
  return partialMatch(opener, kAny) ? Piece::Language::Other : outer;
}

class Splitter {
 public:
  std::vector<Piece> run(std::span<const Word> arguments) {
    for (const Word& argument : arguments) {
      split(argument);
      ++argument_;
    }
    return std::move(pieces_);
  }

 private:
  void split(const Word& argument) {
    gap_ = argument.gap;
    at_ = argument.at;
    std::string_view text = argument.text;
    if (argument.isSyntax || text.starts_with("[[") || text.starts_with("[="))
      return take(text, text.size(), true);
    const bool isQuoted = text.starts_with('"');
    joint_ = Piece::Joint::Arguments;
    if (isQuoted) {
      joint_ = text.find_first_of(" \t") == npos ? Piece::Joint::ListItems : Piece::Joint::Blanks;
      take(text, 1, true);
      text.remove_suffix(1);
    }
    while (!text.empty()) takeNext(text);
    text = "\"";
    if (isQuoted) take(text, 1, true);
  }

  void takeNext(std::string_view& text) {
    if (kSeparators.find(text[0]) != npos || text.starts_with("\\\n")) {
      take(text, text[0] == '\\' ? 2 : 1, true);
    } else if (const size_t size = openerSize(text)) {
      languages_.push_back(languageOf(text.substr(0, size), languages_.back()));
      take(text, size, true);
    } else if (text[0] == '>' && languages_.size() > 1) {
      languages_.pop_back();
      take(text, 1, true);
    } else if (text.starts_with(kShellPrefix)) {
      joint_ = Piece::Joint::Blanks;
      take(text, kShellPrefix.size(), true);
    } else {
      take(text, wordSize(text), false);
    }
  }

  size_t wordSize(std::string_view text) const {
    bool isQuoted = false;
    size_t at = 0;
    while (at < text.size()) {
      const std::string_view rest = text.substr(at);
      const bool ends = kSeparators.find(rest[0]) != npos || rest.starts_with("\\\n") ||
                        (rest[0] == '>' && languages_.size() > 1);
      if (ends && !isQuoted) break;
      isQuoted ^= rest[0] == '"' || rest.starts_with("\\\"");
      at = rest.starts_with("$<")
               ? expressionEnd(text, at)
               : std::max(at + (rest[0] == '\\' ? 2 : 1), expansionEnd(text, at));
    }
    return std::min(at, text.size());
  }

  void take(std::string_view& text, size_t size, bool isSyntax) {
    const bool isInExpression = joint_ == Piece::Joint::Arguments && languages_.size() > 1;
    pieces_.push_back({{std::exchange(gap_, ""), std::string(text.substr(0, size)), at_, isSyntax},
                       languages_.back(),
                       isInExpression ? Piece::Joint::ListItems : joint_,
                       argument_});
    text.remove_prefix(size);
    at_ += size;
  }

  std::vector<Piece> pieces_;
  std::vector<Piece::Language> languages_ = {Piece::Language::Any};
  Piece::Joint joint_ = Piece::Joint::Arguments;
  std::string gap_;
  size_t at_ = 0;
  size_t argument_ = 0;
};

bool isSeparator(const Piece& piece) {
  return piece.isSyntax && piece.text.find_first_not_of(" \t\n;\\") == npos;
}

/// If the piece at `end` closes something in which all is dropped, where that opens.
size_t emptiedOpener(std::span<const Piece> pieces, size_t end) {
  size_t begin = end;
  bool hasDropped = false;
  for (; begin > 0; --begin) {
    const Piece& piece = pieces[begin - 1];
    if (contains(pieces[begin].gap, "#")) return npos;
    if (!piece.isDropped() && !isSeparator(piece) && piece.text != kShellPrefix) break;
    hasDropped |= piece.isDropped();
  }
  if (begin == 0 || !hasDropped || !pieces[begin - 1].isSyntax) return npos;
  const Piece &opener = pieces[begin - 1], &closer = pieces[end];
  const bool isPair = closer.text == ">"
                          ? opener.text.starts_with("$<")
                          : opener.text == "\"" && opener.argument == closer.argument;
  return isPair ? begin - 1 : npos;
}

}  // namespace

std::vector<Piece> splitIntoPieces(std::span<const Word> arguments) {
  return Splitter().run(arguments);
}

std::string withoutInnerQuotes(const std::string& piece) {
  return withoutQuotes(replaceAll(piece, "\\\"", "\""));
}

Texts valuesOf(std::span<const Piece> pieces) {
  Texts values;
  for (const Piece& piece : pieces) {
    if (!piece.isSyntax && !piece.isDropped()) values.push_back(withoutInnerQuotes(piece.text));
  }
  return values;
}

std::string joinPieces(std::span<const Piece> pieces, const std::string& tail,
                       bool keepsEmptyStrings) {
  std::vector<Piece> kept;
  for (const Piece& piece : pieces) {
    kept.push_back(piece);
    const bool closes =
        piece.isSyntax && (piece.text == ">" || (piece.text == "\"" && !keepsEmptyStrings));
    const size_t opener = closes ? emptiedOpener(kept, kept.size() - 1) : npos;
    if (opener == npos) continue;
    kept.resize(opener + 1);
    kept.back().drop();
  }
  WordList list{{kept.begin(), kept.end()}, tail};
  return withoutDropped(list.joined(), kSeparators);
}

}  // namespace hipify::buildfiles
