#include "semantic/selection.h"

#include <algorithm>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/arguments.h"
#include "rewrite/launch.h"
#include "semantic/header_index.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::semantic {
namespace {

using Words = std::set<std::string_view>;

// Stands for a launch among the words of a stretch of code.
constexpr std::string_view kLaunch = "<<<";

struct Outline {
  Words words;
  Words declared;     // Where they stand, these could be the names in declarations.
  Words deviceWords;  // Those in the bodies of device functions.
  std::vector<std::pair<std::string_view, Words>> macros;
  std::vector<size_t> includers;
  std::vector<std::string> included;
  bool guarded = false;
  bool vectorOperator = false;
};

bool mayBeDeclarator(const Tokens& tokens, size_t at) {
  const Token& before = tokens[at - 1];
  if (before.is("*") || before.is("&") || closingAngles(before) > 0 || before.isIdentifier()) {
    return tokens[at + 1].isOneOf("(", ";", ",", "=", ")", "[", "{", ":") &&
           !tokens.crossesDirective(at) &&
           !before.isOneOf("return", "else", "case", "do", "define", "struct", "enum", "defined");
  }
  // The second of `int a, b;`, an enumerator, or a function pointer.
  return before.isOneOf(",", "{") && tokens[at + 1].isOneOf("=", ";");
}

bool isGuarded(const Tokens& tokens) {
  const std::vector<Directive>& directives = tokens.directives();
  if (directives.empty()) return false;
  if (directives[0].name == "pragma") return tokens[directives[0].first + 2].is("once");
  return directives.size() > 2 && directives[0].name == "ifndef" &&
         directives[1].name == "define" && directives[1].size() == 3;
}

bool takesVector(const Tokens& tokens, size_t keyword) {
  constexpr size_t kLongestOpening = 6;  // `*= ( const ::float2`
  for (size_t i = keyword + 2; i <= keyword + kLongestOpening; ++i) {
    if (tokens[i].isIdentifier() && !tokens[i].is("const")) {
      // Any name with a digit or "omplex" may be an alias of a vector type.
      return tokens[i].text.find_first_of("1234") != npos || contains(tokens[i].text, "omplex");
    }
  }
  return false;
}

// The body that follows a `__device__` or `__global__`, if any does.
TokenRange bodyAfter(const Tokens& tokens, size_t at) {
  while (at < tokens.size() && !tokens[at].isOneOf("{", ";", "__device__")) {
    at = tokens[at].isOpener() && tokens[at].hasPartner() ? tokens[at].partner + 1 : at + 1;
  }
  return tokens[at].is("{") && tokens[at].hasPartner() ? TokenRange{at, tokens[at].partner}
                                                       : TokenRange{};
}

Outline outline(const Document& document, const IncludeResolver& includes,
                const HeaderIndex& index) {
  const Tokens tokens(document.text);
  std::set<size_t> launches;
  for (const Launch& launch : findLaunches(tokens)) launches.insert(launch.open.first);
  Outline result{.guarded = isGuarded(tokens)};
  TokenRange device;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (!token.isIdentifier() && !launches.contains(i)) continue;
    const std::string_view word = token.isIdentifier() ? token.text : kLaunch;
    const Directive* directive = token.inDirective ? tokens.directiveOf(i) : nullptr;
    if (directive && directive->name == "define" && i == directive->first + 2) {
      result.macros.emplace_back(word, Words());
      continue;
    }
    if (directive && directive->name == "define" && i > directive->first + 2 &&
        !result.macros.empty()) {
      result.macros.back().second.insert(word);
    }
    result.words.insert(word);
    if (mayBeDeclarator(tokens, i)) result.declared.insert(word);
    if (i > device.first && i < device.last) result.deviceWords.insert(word);
    if (i >= device.last && token.isOneOf("__device__", "__global__")) {
      device = bodyAfter(tokens, i + 1);
    }
    if (token.is("operator") && takesVector(tokens, i)) result.vectorOperator = true;
  }
  for (const Include& include : tokens.includes()) {
    const auto found = includes.resolve(document.path, include.name, include.quoted);
    result.included.push_back(found ? found.source : index.find(include.name, document.path));
  }
  return result;
}

bool meet(const Words& few, const Words& many) {
  return std::ranges::any_of(few, [&](std::string_view word) { return many.contains(word); });
}

// The launch itself, and each macro that expands to one.
Words launchWords(const std::vector<Outline>& outlines) {
  Words words{kLaunch, "hipLaunchKernelGGL"};
  for (size_t known = 0; known != words.size();) {
    known = words.size();
    for (const Outline& file : outlines) {
      for (const auto& [name, body] : file.macros) {
        if (meet(body, words)) words.insert(name);
      }
    }
  }
  return words;
}

class Needs {
 public:
  Needs(const Settings& settings, const std::vector<Outline>& outlines, const Strings& ownNames)
      : settings_(settings), rules_(settings.rules), launches_(launchWords(outlines)) {
    anywhere_.insert(ownNames.begin(), ownNames.end());
    for (const auto& [function, place] : rules_.kernelPointers) anywhere_.insert(function);
    for (const auto& [member, text] : rules_.members) anywhere_.insert(before(member, "::"));
    for (const std::string& signature : rules_.helpers) declared_.insert(before(signature, "("));
    if (!rules_.maskType.empty()) {
      anywhere_.insert(rules_.maskFunctions.begin(), rules_.maskFunctions.end());
      anywhere_.insert(rules_.ballotFunctions.begin(), rules_.ballotFunctions.end());
    }
    if (rules_.deviceLaunches) onDevice_.insert(launches_.begin(), launches_.end());
  }

  [[nodiscard]] bool parseOf(const Outline& file) const {
    if (settings_.casts && meet(launches_, file.words)) return true;
    const auto isOnDevice = [&](const std::string& prefix) {
      const auto word = file.deviceWords.lower_bound(prefix + "A");
      return word != file.deviceWords.end() && *word < prefix + "[";
    };
    const auto mayConvert = [&](const auto& conversion) {
      const auto mentions = [&](std::string_view type) {
        return file.words.contains(type) || (type == "dim3" && meet(launches_, file.words));
      };
      const auto [from, to] = llvm::StringRef(conversion.first).split(' ');
      return mentions(from) && mentions(to);
    };
    return settings_.fixes &&
           (std::ranges::any_of(rules_.conversions, mayConvert) || meet(anywhere_, file.words) ||
            meet(declared_, file.declared) || meet(onDevice_, file.deviceWords) ||
            std::ranges::any_of(rules_.hostOnlyPrefixes, isOnDevice) ||
            (file.vectorOperator && !rules_.vectorOperators.empty()));
  }

 private:
  static std::string_view before(std::string_view text, std::string_view end) {
    return text.substr(0, text.find(end));
  }

  const Settings& settings_;
  const FixRules& rules_;
  Words launches_;
  Words anywhere_;
  Words declared_;
  Words onDevice_;
};

bool isCompiled(const Document& document, const Outline& file, const Settings& settings) {
  if (settings.commands && settings.commands->find(document.path)) return true;
  const std::string extension = lowerCase(extensionOf(document.path));
  return file.includers.empty() &&
         llvm::is_contained({".cu", ".cpp", ".cc", ".cxx", ".c", ".hip", ".mu"}, extension);
}

// The file itself and all that include it, nearest first.
std::vector<size_t> reachedFrom(size_t start, const std::vector<Outline>& outlines) {
  std::vector<size_t> reached{start};
  std::set<size_t> seen{start};
  for (size_t next = 0; next < reached.size(); ++next) {
    for (const size_t includer : outlines[reached[next]].includers) {
      if (seen.insert(includer).second) reached.push_back(includer);
    }
  }
  return reached;
}

// A header with a guard means much the same to all who include it, so some of them will do.
// One without is a template that each fills in, and all are parsed.
void addIncluders(size_t header, const std::vector<Outline>& outlines,
                  const std::vector<bool>& compiled, size_t enough, std::set<size_t>& units) {
  std::vector<size_t> users = reachedFrom(header, outlines);
  std::erase_if(users, [&](size_t user) { return !compiled[user]; });
  if (users.empty()) users = {header};
  size_t parsed = std::ranges::count_if(users, [&](size_t user) { return units.contains(user); });
  for (const size_t user : users) {
    if (parsed >= enough && outlines[header].guarded) return;
    parsed += units.insert(user).second ? 1 : 0;
  }
}

}  // namespace

Selection selectUnits(const Corpus& corpus, const Settings& settings, const Dictionary& dictionary,
                      const IncludeResolver& includes, const Threads& threads) {
  const size_t count = corpus.documents.size();
  const HeaderIndex index(corpus.searchable);
  std::vector<Outline> outlines(count);
  parallelFor(count, threads,
              [&](size_t i) { outlines[i] = outline(corpus.documents[i], includes, index); });

  Words names;
  for (size_t i = 0; i < count; ++i) {
    for (const std::string& path : outlines[i].included) {
      const size_t header = corpus.indexOf(path);
      if (header < count && header != i) outlines[header].includers.push_back(i);
    }
    if (!settings.fixes || !settings.rules.ownNames) continue;
    for (const std::string_view word : outlines[i].declared) {
      const Dictionary::Entry entry = dictionary.findName(word);
      if (entry && entry.to != word) names.insert(word);
    }
  }
  Selection selection{.names = {names.begin(), names.end()}};

  const Needs needs(settings, outlines, selection.names);
  std::vector<bool> compiled(count);
  std::set<size_t> units;
  std::vector<size_t> headers;
  for (size_t i = 0; i < count; ++i) {
    compiled[i] = isCompiled(corpus.documents[i], outlines[i], settings);
    if (!needs.parseOf(outlines[i])) continue;
    if (compiled[i]) units.insert(i);
    if (!compiled[i] || !outlines[i].includers.empty()) headers.push_back(i);
  }
  for (const size_t one : headers) addIncluders(one, outlines, compiled, settings.includers, units);
  selection.units.assign(units.begin(), units.end());
  return selection;
}

}  // namespace hipify::semantic
