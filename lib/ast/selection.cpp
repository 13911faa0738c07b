#include "ast/selection.h"

#include <algorithm>
#include <optional>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "ast/outline.h"
#include "source/file_index.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

/// A document, and its place among the others.
struct File {
  std::optional<Outline> outline;
  std::vector<size_t> included;
  std::vector<size_t> includers;
  bool isCompiled = false;
};

bool intersect(const Words& few, const Words& many) {
  return std::ranges::any_of(few, [&](std::string_view word) { return many.contains(word); });
}

std::vector<File> readFiles(const Corpus& corpus, const Environment& environment) {
  const FileIndex everyFile(corpus.root, corpus.searchable);
  std::vector<File> files(corpus.documents.size());
  parallelFor(files.size(), environment.threads, [&](size_t index) {
    const Document& document = corpus.documents[index];
    const Tokens tokens(document.text);
    files[index].outline.emplace(Source(tokens, document.path, environment.platform));
    for (const Include& include : tokens.includes()) {
      const auto found = environment.includes.resolve(document.path, include.name, include.quoted);
      const size_t header =
          corpus.indexOf(found ? found.source : everyFile.find(document.path, include.name).source);
      if (header < files.size() && header != index) files[index].included.push_back(header);
    }
  });
  for (size_t index = 0; index < files.size(); ++index) {
    for (const size_t header : files[index].included) files[header].includers.push_back(index);
  }
  return files;
}

/// The names of the tables that some file declares: only a parse can tell whose a use of one is.
Strings contestedNames(const std::vector<File>& files, const Dictionary& dictionary) {
  Words names;
  for (const File& file : files) {
    for (const std::string_view word : file.outline->declared) {
      const Dictionary::Entry entry = dictionary.findName(word);
      if (entry && entry.to != word) names.insert(word);
    }
  }
  return {names.begin(), names.end()};
}

/// The words that show a file to need a parse.
class Triggers {
 public:
  Triggers(const Settings& settings, const std::vector<File>& files, const Strings& contested)
      : settings_(settings), rules_(settings.rules) {
    findLaunchWords(files);
    anywhere_.insert(contested.begin(), contested.end());
    for (const auto& [function, place] : rules_.kernelPointers) anywhere_.insert(function);
    for (const auto& [member, text] : rules_.members) anywhere_.insert(before(member, "::"));
    for (const std::string& signature : rules_.helpers) helpers_.insert(before(signature, "("));
    if (rules_.maskType.empty()) return;
    anywhere_.insert(rules_.maskFunctions.begin(), rules_.maskFunctions.end());
    anywhere_.insert(rules_.ballotFunctions.begin(), rules_.ballotFunctions.end());
  }

  [[nodiscard]] bool fire(const Outline& file) const {
    return (settings_.casts && intersect(launches_, file.words)) ||
           (settings_.fixes && mayNeedFix(file));
  }

 private:
  static std::string_view before(std::string_view text, std::string_view end) {
    return text.substr(0, text.find(end));
  }

  /// The launch itself, and each macro that expands to one.
  void findLaunchWords(const std::vector<File>& files) {
    launches_.insert(rules_.launchMacros.begin(), rules_.launchMacros.end());
    for (size_t known = 0; known != launches_.size();) {
      known = launches_.size();
      for (const File& file : files) {
        for (const auto& [name, body] : file.outline->macros) {
          if (intersect(body, launches_)) launches_.insert(name);
        }
      }
    }
  }

  [[nodiscard]] bool mayNeedFix(const Outline& file) const {
    return intersect(anywhere_, file.words) || intersect(helpers_, file.declared) ||
           (rules_.deviceLaunches && intersect(launches_, file.deviceWords)) ||
           (file.hasVectorOperator && !rules_.vectorOperators.empty()) ||
           mayCallHostFromDevice(file) || mayConvert(file);
  }

  [[nodiscard]] bool mayCallHostFromDevice(const Outline& file) const {
    return std::ranges::any_of(rules_.hostOnlyPrefixes, [&](const std::string& prefix) {
      const auto word = file.deviceWords.lower_bound(prefix + 'A');
      return word != file.deviceWords.end() && word->substr(0, prefix.size() + 1) <= prefix + 'Z';
    });
  }

  [[nodiscard]] bool mayConvert(const Outline& file) const {
    const auto mentions = [&](std::string_view type) {
      return file.words.contains(type) || (type == "dim3" && intersect(launches_, file.words));
    };
    return std::ranges::any_of(rules_.conversions, [&](const auto& conversion) {
      const auto [from, to] = llvm::StringRef(conversion.first).split(' ');
      return mentions(from) && mentions(to);
    });
  }

  const Settings& settings_;
  const FixRules& rules_;
  Words launches_{kLaunch};
  Words anywhere_;
  Words helpers_;
};

bool isCompiled(const std::string& path, const File& file, const Settings& settings,
                const Platform& platform) {
  if (settings.commands && settings.commands->find(path) != nullptr) return true;
  return file.includers.empty() &&
         llvm::is_contained(platform["unit-extensions"].texts(), lowerCase(extensionOf(path)));
}

/// The compiled files that include the header, nearest first. It may be one itself.
std::vector<size_t> unitsThatRead(size_t header, const std::vector<File>& files) {
  std::vector<size_t> readers{header};
  std::set<size_t> seen{header};
  for (size_t next = 0; next < readers.size(); ++next) {
    for (const size_t includer : files[readers[next]].includers) {
      if (seen.insert(includer).second) readers.push_back(includer);
    }
  }
  std::erase_if(readers, [&](size_t reader) { return !files[reader].isCompiled; });
  return readers;
}

/// A header with a guard means much the same to all who include it, so some of them will do.
/// One without is a template that each fills in, and all are parsed.
void coverHeader(size_t header, const std::vector<File>& files, size_t enough,
                 std::set<size_t>& units) {
  std::vector<size_t> readers = unitsThatRead(header, files);
  if (readers.empty()) readers = {header};
  size_t parsed = std::ranges::count_if(readers, [&](size_t one) { return units.contains(one); });
  for (const size_t reader : readers) {
    if (parsed >= enough && files[header].outline->isGuarded) return;
    parsed += units.insert(reader).second ? 1 : 0;
  }
}

}  // namespace

Selection selectUnits(const Corpus& corpus, const Settings& settings, const Dictionary& dictionary,
                      const Environment& environment) {
  std::vector<File> files = readFiles(corpus, environment);
  Selection selection;
  if (settings.fixes && settings.rules.ownNames)
    selection.names = contestedNames(files, dictionary);

  const Triggers triggers(settings, files, selection.names);
  std::set<size_t> units;
  std::vector<size_t> headers;
  for (size_t index = 0; index < files.size(); ++index) {
    File& file = files[index];
    file.isCompiled =
        isCompiled(corpus.documents[index].path, file, settings, *environment.platform);
    if (!triggers.fire(*file.outline)) continue;
    if (file.isCompiled) units.insert(index);
    if (!file.isCompiled || !file.includers.empty()) headers.push_back(index);
  }
  for (const size_t header : headers) coverHeader(header, files, settings.includers, units);
  selection.units.assign(units.begin(), units.end());
  return selection;
}

}  // namespace hipify::ast
