#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/knowledge.h"
#include "rewrite/own_names.h"
#include "rewrite/regions.h"

namespace hipify {

/// How far back a declaration is looked for, which keeps the work linear.
inline constexpr size_t kDeclarationReach = 2000;

/// A use of a name that a table has, perhaps a qualified one.
struct NameMention {
  size_t token;
  std::string name;  ///< As in the original.
  Dictionary::Entry entry;
  bool translated;
};

struct HeaderMention {
  const Include* include;
  std::string name;  ///< As in the original.
  Dictionary::HeaderEntry entry;
  bool translated;
};

/// What a check looks at: a file after translation, as the target's compiler will see it.
/// Its lists leave out the code that the target never compiles.
class Source {
 public:
  /// `includes` finds the project's own headers.
  Source(Draft& draft, const Knowledge& knowledge, const IncludeResolver& includes);

  const Knowledge& knowledge;
  Draft& draft;
  const Tokens& tokens;

  const Regions& regions() const { return regions_; }
  bool isLive(size_t token) const { return regions_.at(token) != Truth::False; }

  /// The tokens whose original word is in that group of parts/checks.yaml, in order.
  const std::vector<size_t>& mentions(std::string_view group) const;
  const std::vector<NameMention>& names() const { return names_; }
  const std::vector<HeaderMention>& headers() const { return headers_; }
  /// Words that begin like CUDA's names, and that no table has.
  const std::vector<size_t>& strangers() const { return strangers_; }
  const std::vector<size_t>& strings() const { return strings_; }
  const std::vector<size_t>& pastes() const { return pastes_; }

  /// The word that stood where the identifier does.
  std::string_view originalWord(size_t token) const;
  /// Whether translation put a function of the support headers in the token's place.
  bool isEmulated(size_t token) const;
  /// Whether the token is part of the condition of an `#if` or `#elif`.
  bool isInCondition(size_t token) const;
  /// The live token before, passing over directives unless `token` is in one.
  size_t previous(size_t token) const;
  /// The nearest earlier place where the name follows a type.
  std::optional<size_t> declarationOf(size_t token) const;

  /// Whether the file, or a header of the project that it includes, declares the name.
  bool isOwn(std::string_view name) { return ownNames_.has(name); }
  /// The bodies of the functions that run on the GPU, with their parameters.
  const std::vector<TokenRange>& deviceFunctions();

  void report(size_t token, std::string_view check, std::string_view subject, std::string message,
              bool handled = false);

 private:
  void scan(TokenRange range);
  void scanWord(size_t token);
  void scanIncludes(const IncludeResolver& includes);

  Regions regions_;
  OwnNames ownNames_;
  std::map<std::string_view, std::string_view> aliases_;  // Of namespaces.
  std::map<std::string_view, std::vector<size_t>> mentions_;
  std::vector<NameMention> names_;
  std::vector<HeaderMention> headers_;
  std::vector<size_t> strangers_;
  std::vector<size_t> strings_;
  std::vector<size_t> pastes_;
  std::optional<std::vector<TokenRange>> deviceFunctions_;
};

}  // namespace hipify
