// Reports what a table's row translates although the result may not work: the members of a
// namespace that is renamed as a whole, and functions whose prototypes have not been compared.

#include <algorithm>
#include <map>
#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "findings/registry.h"
#include "rewrite/pass.h"
#include "rewrite/releases.h"
#include "source/calls.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// `name` is `f`, `a::b::f`, or `Class.f` for a method. It and `entry` belong to the profile.
struct Report {
  std::string_view name;
  const Node* entry;
};

std::string_view lastWordOf(std::string_view name) {
  return name.substr(name.find_last_of(":.") + 1);
}

/// Where `name` begins, if the token is its last word. A using-directive or an alias may stand for
/// its first word.
std::optional<size_t> startOf(const Source& source, size_t last, std::string_view name) {
  const Tokens& tokens = source.tokens;
  if (const size_t dot = name.find('.'); dot != npos) {
    const bool mayBeMethod =
        tokens[last - 1].isOneOf(".", "->") && !tokens.find(name.substr(0, dot)).empty();
    return mayBeMethod ? std::optional(last) : std::nullopt;
  }
  llvm::SmallVector<llvm::StringRef> scopes(llvm::split(name, "::"));
  scopes.pop_back();
  size_t first = last;
  for (; !scopes.empty() && tokens[first - 1].is("::"); first -= 2) {
    const std::string_view scope = scopes.pop_back_val();
    const std::string_view word = tokens[first - 2].text;
    if (word != scope && source.declarations().resolveNamespace(word) != scope) return std::nullopt;
  }
  const bool isWhole =
      scopes.empty() || (scopes.size() == 1 && source.declarations().usesNamespace(scopes[0]));
  return isWhole && !isMemberName(tokens, first) ? std::optional(first) : std::nullopt;
}

/// Whether the argument holds one of the words, or is a variable of such a type.
bool shows(const Source& source, TokenRange argument, const std::vector<std::string>& words) {
  for (size_t index = argument.first; index < argument.last; ++index) {
    if (llvm::is_contained(words, source.tokens[index].text)) return true;
  }
  return !argument.empty() && llvm::is_contained(words, typeNameOf(source, argument));
}

bool fitsArguments(const Node& entry, const Source& source, size_t name) {
  if (!entry.has("arguments")) return true;
  const auto arguments = callArguments(source.tokens, endOfTemplateName(source.tokens, name));
  if (!arguments || arguments->size() != entry["arguments"].number()) return false;
  for (size_t index = 0; index < arguments->size(); ++index) {
    const Node& words = entry["unless"][std::to_string(index + 1)];
    if (shows(source, (*arguments)[index], words.texts())) return false;
  }
  return true;
}

class ReportedNamesPass : public Pass {
 public:
  explicit ReportedNamesPass(const PassSetup& setup) : dictionary_(setup.dictionary) {
    setup.settings.allowKeys({"reports"});
    const std::vector<std::string> checks = checkNames();
    for (const Node& entry : setup.settings["reports"].items()) {
      entry.allowKeys({"names", "arguments", "unless", "from", "before", "check", "message"});
      entry.required("check").choice(checks);
      entry.required("message").text();
      if (!holdsForRelease(entry, dictionary_)) continue;
      for (const Node& name : entry.required("names").items()) {
        byLastWord_.emplace(lastWordOf(name.text()), Report{name.text(), &entry});
        filter_.add(lastWordOf(name.text()));
      }
    }
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    std::set<std::pair<const Report*, const Branch*>> warned;
    for (const size_t index : tokens.passing(filter_)) {
      const std::string_view word = tokens[index].text;
      for (const auto& [key, report] : llvm::make_range(byLastWord_.equal_range(word))) {
        const Source& source = draft.source();
        const Node& entry = *report.entry;
        const std::optional<size_t> first = startOf(source, index, report.name);
        if (!first || !fitsArguments(entry, source, index) || isOverridden(report.name) ||
            source.conditionals().testAt(index) != nullptr ||
            isOwn(draft, report.name, *first, index))
          continue;
        // A doubt is voiced once for each branch of an #if, since only some may be compiled.
        if (findCheck(entry["check"].text())->level != Level::Error &&
            !warned.emplace(&report, source.conditionals().branchAt(index)).second)
          continue;
        draft.report(tokens[*first].begin,
                     {.check = entry["check"].text(),
                      .message = cat('\'', report.name, "' ", entry["message"].text()),
                      .subject = std::string(report.name)});
      }
    }
  }

 private:
  /// Whether the project declares the name, as it does if it holds a copy of the library.
  static bool isOwn(Draft& draft, std::string_view name, size_t first, size_t last) {
    const Tokens& tokens = draft.tokens();
    if (contains(name, ".")) return false;
    return draft.isDeclared(tokens[last].text) ||
           (last >= first + 4 && draft.isDeclared(tokens[last - 2].text));
  }

  /// Whether one of the user's tables says what the name becomes.
  bool isOverridden(std::string_view name) const {
    const Row* row = dictionary_.findName(name).row;
    return row != nullptr && std::ranges::any_of(dictionary_.overrides(), [&](const Table& table) {
             return !table.rows().empty() && table.rows().front().facts->table == row->facts->table;
           });
  }

  const Dictionary& dictionary_;
  std::multimap<std::string_view, Report> byLastWord_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeReportedNamesPass(const PassSetup& setup) {
  return std::make_unique<ReportedNamesPass>(setup);
}

}  // namespace hipify
