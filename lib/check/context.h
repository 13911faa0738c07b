#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/knowledge.h"
#include "source/calls.h"

namespace hipify {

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
class CheckContext {
 public:
  CheckContext(Draft& draft, const Knowledge& knowledge);

  const Knowledge& knowledge;
  Draft& draft;
  const Source& source;
  const Platform& platform;
  const Tokens& tokens;
  const Liveness liveness;

  bool isLive(size_t token) const { return !liveness.isDead(token); }

  /// The tokens whose original word is in that group of parts/checks.yaml, in order.
  const std::vector<size_t>& mentions(std::string_view group) const;
  const std::vector<NameMention>& names() const { return names_; }
  const std::vector<HeaderMention>& headers() const { return headers_; }
  /// Words that begin like CUDA's names, and that no table has.
  const std::vector<size_t>& unknownNames() const { return unknownNames_; }
  const std::vector<size_t>& strings() const { return strings_; }
  const std::vector<size_t>& pastes() const { return pastes_; }

  using WordVisitor = std::pair<std::string_view, void (*)(CheckContext&, size_t token)>;
  /// Calls each function for the live tokens that are spelled as its word, in one walk.
  void visitWords(std::initializer_list<WordVisitor> visitors);

  /// The name that the include had.
  std::string_view originalName(const Include& include) const;
  /// The word that stood where the identifier does.
  std::string_view originalWord(size_t token) const;
  /// Whether translation put a function of the support headers in the token's place.
  bool isEmulated(size_t token) const;
  /// Whether the token is part of the condition of an `#if` or `#elif`.
  bool isInCondition(size_t token) const;
  /// The live token before, passing over directives unless `token` is in one.
  size_t previous(size_t token) const;
  /// The live declaration that a name refers to, or null.
  const Declaration* declarationOf(size_t token) const;

  void report(size_t token, std::string_view check, std::string_view subject, std::string message,
              bool handled = false);

  /// Whether Clang will compile the file in place of nvcc, for a target that `--repair` serves.
  bool isRepairable() const;
  /// Reports what `--repair` mends, and says so.
  void reportRepairable(size_t token, std::string_view check, std::string_view subject,
                        std::string_view message, std::optional<Fix> fix = {});

 private:
  void scan(TokenRange range);
  void scanWord(size_t token);
  void scanIncludes();

  std::map<std::string_view, size_t> aliases_;  // For a namespace alias, the token it stands for.
  std::map<std::string_view, std::vector<size_t>> mentions_;
  std::vector<NameMention> names_;
  std::vector<HeaderMention> headers_;
  std::vector<size_t> unknownNames_;
  std::vector<size_t> strings_;
  std::vector<size_t> pastes_;
};

}  // namespace hipify
