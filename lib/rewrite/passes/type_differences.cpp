// Reports code that depends on the inside of a toolkit's type, where the counterpart's differs: its
// members, their order, or the numbers of its enumerators.

#include <map>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"
#include "rewrite/releases.h"
#include "source/calls.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

class TypeDifferencesPass : public Pass {
 public:
  explicit TypeDifferencesPass(const PassSetup& setup) : dictionary_(setup.dictionary) {
    setup.settings.allowKeys({"types"});
    for (const Node& entry : setup.settings["types"].items()) {
      entry.allowKeys({"names", "from", "before", "lacks", "same-order-for", "renumbered"});
      if (!holdsForRelease(entry, dictionary_)) continue;
      for (const Node& name : entry.required("names").items()) {
        entries_.emplace(name.text(), &entry);
        filter_.add(name.text());
      }
    }
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    std::set<const Node*> lacking;
    for (const size_t type : tokens.passing(filter_)) {
      for (const Node* entry : entriesOf(tokens[type].text)) {
        if (entry->has("lacks")) lacking.insert(entry);
        if (entry->has("renumbered")) reportCastOfNumber(draft, type, (*entry)["renumbered"]);
        if (entry->has("same-order-for"))
          reportInitializer(draft, type, (*entry)["same-order-for"].number());
      }
    }
    if (lacking.empty()) return;
    WordFilter members;
    for (const Node* entry : lacking) {
      for (const Node& path : (*entry)["lacks"].items())
        members.add(path.text().substr(path.text().rfind('.') + 1));
    }
    for (const size_t member : tokens.passing(members)) {
      if (tokens[member - 1].isOneOf(".", "->")) reportMember(draft, member);
    }
  }

 private:
  std::vector<const Node*> entriesOf(std::string_view type) const {
    std::vector<const Node*> found;
    for (const auto& [name, entry] : llvm::make_range(entries_.equal_range(type))) {
      if (!dictionary_.findName(name).to.empty()) found.push_back(entry);
    }
    return found;
  }

  static bool lists(const Node& list, std::string_view word) {
    return std::ranges::count(list.items(), word, &Node::text) != 0;
  }

  /// `(Enum)1`, `Enum(1)` or `static_cast<Enum>(1)`.
  void reportCastOfNumber(Draft& draft, size_t type, const Node& renumbered) const {
    const Tokens& tokens = draft.tokens();
    size_t number = type + 1 + tokens[type + 1].isOneOf(")", ">");
    if (tokens[number].is("(") && tokens[number + 2].is(")")) ++number;
    if (number == type + 1 || !lists(renumbered, tokens[number].text)) return;
    const std::string_view name = tokens[type].text;
    draft.report(tokens[number].begin,
                 {.check = "other-meaning",
                  .message = cat(tokens[number].text, " is another value in '",
                                 dictionary_.findName(name).to, "' than in '", name,
                                 "'; write the enumerator's name"),
                  .subject = std::string(name)});
  }

  /// `Type{a, b}` or `Type x = {a, b}`, with more values than keep their places.
  void reportInitializer(Draft& draft, size_t type, size_t sameOrder) const {
    const Tokens& tokens = draft.tokens();
    size_t open = type + 1;
    if (tokens[open].isIdentifier()) open += 1 + tokens[open + 1].is("=");
    if (!tokens[open].is("{") || !tokens[open].hasPartner() || tokens[open + 1].is(".") ||
        draft.source().declarations().at(type) != nullptr ||
        draft.source().scopes().at(open + 1).open == open)
      return;
    const std::vector<TokenRange> values = splitArguments(tokens, {open + 1, tokens[open].partner});
    const auto isZero = [&](TokenRange value) {
      return value.empty() ||
             llvm::is_contained({"0", "nullptr", "NULL", "{}", "{0}"}, tokens.textOf(value));
    };
    if (values.size() <= sameOrder ||
        std::all_of(values.begin() + ptrdiff_t(sameOrder), values.end(), isZero))
      return;
    const std::string_view name = tokens[type].text;
    draft.report(tokens[open].begin, {.check = "other-meaning",
                                      .message = cat('\'', dictionary_.findName(name).to,
                                                     "' has its members in another order than '",
                                                     name, "'; set them by name"),
                                      .subject = std::string(name)});
  }

  /// In `a.b.c`, the type of `b` may lack `c`, or that of `a` may lack `b.c`.
  void reportMember(Draft& draft, size_t member) const {
    const Tokens& tokens = draft.tokens();
    std::string path(tokens[member].text);
    for (size_t owner = member; tokens[owner - 1].isOneOf(".", "->");) {
      owner = subscriptedName(tokens, owner - 1);
      if (!tokens[owner].isIdentifier()) return;
      const std::string_view type = typeNameOf(draft.source(), owner);
      for (const Node* entry : entriesOf(type)) {
        if (!lists((*entry)["lacks"], path)) continue;
        draft.report(tokens[member].begin, {.check = "unsupported-name",
                                            .message = cat("the member '", path, "' of '", type,
                                                           "' has no counterpart in '",
                                                           dictionary_.findName(type).to, '\''),
                                            .subject = cat(type, '.', path)});
        return;
      }
      path = cat(tokens[owner].text, '.', path);
    }
  }

  const Dictionary& dictionary_;
  std::multimap<std::string_view, const Node*> entries_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeTypeDifferencesPass(const PassSetup& setup) {
  return std::make_unique<TypeDifferencesPass>(setup);
}

}  // namespace hipify
