// The part of CMakeConversion that works within arguments.

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/cmake/conversion.h"
#include "support/search/regex.h"

namespace hipify::buildfiles {
namespace {

/// Past the name at `at`, which may be that of an imported target.
size_t nameEnd(std::string_view text, size_t at) {
  const auto endsAt = [&](size_t end) { return end == text.size() || !isWordByte(text[end]); };
  while (!endsAt(at) || (text.substr(at).starts_with("::") && !endsAt(at + 2)))
    at += text[at] == ':' ? 2 : 1;
  return at;
}

/// `debug` and its kin would pass from a dropped library to the next.
void dropLoneConfigurations(std::vector<Piece>& pieces) {
  for (size_t index = 1; index < pieces.size(); ++index) {
    if (pieces[index].isDropped() &&
        llvm::is_contained({"debug", "optimized", "general"}, pieces[index - 1].text))
      pieces[index - 1].drop();
  }
}

}  // namespace

CMakeNames::CMakeNames(const Port& port) {
  for (const char* list : {"names", "properties", "values", "expressions"}) {
    for (const auto& [pattern, replacement] : port["cmake"][list].entries())
      lists_[list].push_back({compileRegex(pattern), port.filledText(replacement)});
  }
}

std::optional<std::string> CMakeNames::find(std::string_view list, const std::string& name) const {
  const auto rules = lists_.find(list);
  if (rules == lists_.end()) return std::nullopt;
  for (const Rule& rule : rules->second) {
    re2::StringPiece groups[2];
    const int count = std::min(rule.pattern->NumberOfCapturingGroups() + 1, 2);
    if (rule.pattern->Match(pieceOf(name), 0, name.size(), RE2::ANCHOR_BOTH, groups, count))
      return replaceAll(rule.replacement, "\\1", std::string(groups[1]));
  }
  return std::nullopt;
}

std::string CMakeNames::withNewExpressions(std::string text) const {
  const auto rules = lists_.find("expressions");
  if (rules == lists_.end() || !contains(text, "$<")) return text;
  for (const Rule& rule : rules->second) RE2::GlobalReplace(&text, *rule.pattern, rule.replacement);
  return text;
}

std::string CMakeConversion::convertArguments(size_t begin, size_t end, bool isWhole) {
  std::vector<Word> words(arguments_.begin() + begin, arguments_.begin() + end);
  for (size_t index = begin; index < end; ++index)
    words[index - begin].isSyntax |= settled_.contains(index);
  std::vector<Piece> pieces = splitIntoPieces(words);
  for (Piece& piece : pieces) piece.argument += begin;
  // Flags go first, so that nothing is said of what a dropped one holds.
  convertFlagsIn(pieces);
  reportArchitectureNumbers(pieces);
  for (Piece& piece : pieces) {
    if (!piece.isDropped() && !settled_.contains(piece.argument)) convertPiece(piece);
  }
  if (listsLibraries_) dropLoneConfigurations(pieces);
  const bool needsValues = command_.name != "list" && !takesOptions(command_) &&
                           !takesLibraries(command_) && !runsPrograms(command_);
  // `set(X "")` differs from `set(X)`, but an empty item of a longer list is of no use.
  const bool isLongList = command_.name == "set" && command_.find("CACHE") > 2;
  return joinPieces(pieces, isWhole ? command_.arguments.tail : "",
                    isWhole && needsValues && !isLongList);
}

void CMakeConversion::convertPiece(Piece& piece) {
  if (piece.text.starts_with('[')) return;
  const Word original = piece;
  const bool isPlainName = !piece.text.starts_with("-l");
  const std::string library = isPlainName ? piece.text : piece.text.substr(2);
  const nvcc::Library* found = listsLibraries_ ? port_.options().findLibrary(library) : nullptr;
  if (found != nullptr && !(isPlainName && facts_.targets.contains(library)) &&
      !prose_.contains(piece.argument)) {
    piece.text = importedTargets(*found, piece.text, piece.at);
  } else {
    piece.text = context_.names.withNewExpressions(withNewNames(piece));
  }
  if (piece.text.empty()) return piece.drop();
  if (prose_.contains(piece.argument)) return;
  if (port_.has("cmake-cuda-language", piece.text))
    changes_.warn(piece.at, piece.text, fact("no-language").text());
  if (piece.isSyntax) return;
  if (command_.name.ends_with("compile_definitions")) piece.text = port_.withNewMacros(piece.text);
  if (port_.is("nvidia-program", piece.text))
    changes_.warn(piece.at, piece.text, "is a program of NVIDIA's, and is not converted");
  if (piece.text == "nvcc" && piece.joint != Piece::Joint::Blanks)
    changes_.warn(piece.at, piece.text, "is particular to CUDA, and is not converted");
  piece.text = port_.withNewExtensions(
      port_.withNewPaths(original, piece.text, fact("root").text(), changes_));
  if (piece.text.empty()) return piece.drop();
  const std::string further = port_.furtherPattern(piece.text);
  if (!further.empty() && command_.name == "file" && !command_.has(further))
    piece.text += (piece.joint == Piece::Joint::Arguments ? " " : "\" \"") + further;
}

std::string CMakeConversion::withNewNames(const Piece& piece) {
  const std::string& text = piece.text;
  std::string result;
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    end = std::max(nameEnd(text, at), at + 1);
    const std::string name = text.substr(at, end - at);
    const bool isClosed = end < text.size() && text[end] == '}';
    const bool isExpanded = isClosed && result.ends_with("${");
    std::optional<std::string> value;
    if (isClosed && result.ends_with("$ENV{") && port_.is("root-variable", name)) {
      value = fact("root").text();
    } else if (isExpanded) {
      value = valueOf(name, piece.at + at);
    }
    if (value) {
      result.resize(result.rfind('$'));
      result += *value;
      ++end;
    } else {
      Piece place = piece;
      place.at += at;
      result += newName(place, name, isExpanded).value_or(name);
    }
  }
  return result;
}

std::optional<std::string> CMakeConversion::newName(const Piece& piece, const std::string& name,
                                                    bool isExpanded) {
  if (!isExpanded && prose_.contains(piece.argument)) return std::nullopt;
  if (name.starts_with("CUDA::")) {
    const std::string own = name.substr(name.rfind(':') + 1);
    const Node& alias = port_["library-aliases"][own];
    const nvcc::Library* library = port_.options().findLibrary(alias.isNull() ? own : alias.text());
    const bool isInList = listsLibraries_ || assignmentIn(command_);
    if (library != nullptr && (isInList || !library->replacements.empty()))
      return importedTargets(*library, name, piece.at);
    changes_.warn(piece.at, name,
                  isInList ? kMissingLibrary : "has no counterpart, so there is no such target");
    return isInList ? "" : name;
  }
  // A macro of the sources may have a variable's name.
  if (!isExpanded && command_.name.ends_with("definitions")) return std::nullopt;
  if (auto renamed = context_.names.find("names", name)) return renamed;
  const bool isOwn = facts_.variables.isAssigned(name) && !name.starts_with("CMAKE_");
  if (port_.is("cmake-cuda-name", name) && !isOwn && !port_.is("cmake-inert-name", name) &&
      !prose_.contains(piece.argument))
    changes_.warn(piece.at, name, "is particular to CUDA, and is not converted");
  return std::nullopt;
}

/// What a variable of CMake's or of its modules for CUDA stands for now.
std::optional<std::string> CMakeConversion::valueOf(const std::string& name, size_t at) {
  if (!contains(name, "CUDA")) return std::nullopt;
  const auto isOwn = [&] {
    // After `list(APPEND CUDA_LIBRARIES more)`, it holds both.
    return facts_.variables.isAssigned(name) && !port_.is("cmake-root-variable", name);
  };
  if (isOwn()) return std::nullopt;
  static const RE2 kLibrary(R"(CUDA_(\w+)_LIBRAR(?:Y|IES))");
  if (std::string part; fullMatch(name, kLibrary, &part)) {
    const Node& alias = port_["library-aliases"][part];
    for (const nvcc::Library& library : port_.options().libraries()) {
      const std::string wanted = lowerCase(alias.isNull() ? part : alias.text());
      if (llvm::is_contained({wanted, replaceAll(wanted, "_static", "")}, lowerCase(library.name)))
        return importedTargets(library, name, at);
    }
  }
  auto value = context_.names.find("values", name);
  if (value && contains(name, "VERSION"))
    changes_.note(at, name,
                  cat("becomes ", *value, ", from the release of CUDA that ported code sees"));
  return value;
}

std::string CMakeConversion::importedTargets(const nvcc::Library& library, std::string_view subject,
                                             size_t at) {
  if (library.isMissing) changes_.warn(at, subject, kMissingLibrary);
  Texts targets;
  for (const std::string& name : library.replacements) {
    const Node& row = fact("libraries")[name];
    targets.push_back(row.isNull() ? name : row.required("target").text());
    if (command_.name != "message") llvm::append_range(outcome_.packages, row["package"].texts());
  }
  return join(targets, ";");
}

void CMakeConversion::reportArchitectureNumbers(const std::vector<Piece>& pieces) {
  const Texts values = valuesOf(pieces);
  const bool computes =
      command_.name == "math" || llvm::any_of(values, [&](const std::string& word) {
        return port_.is("cmake-number-test", word);
      });
  for (const Piece& piece : pieces) {
    if (piece.isSyntax || piece.isDropped()) continue;
    const bool defines = command_.name.ends_with("definitions") || piece.text.starts_with("-D");
    const Texts uses = {piece.text, computes ? cat("${", piece.text, '}') : ""};
    if ((computes || defines) && facts_.dependsOn(uses, "CMAKE_CUDA_ARCHITECTURES"))
      changes_.warn(piece.at, piece.text,
                    "now holds the names of the target's GPUs, and no numbers");
  }
}

}  // namespace hipify::buildfiles
