#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "source/header_cache.h"

namespace hipify {

/// The project's headers as one file sees them. It notes what it is asked, since the answers are
/// all that the file's translation takes from other files.
class Includes {
 public:
  struct Lookup {
    std::string name;
    bool quoted = false;
    bool isRead = false;  ///< What the header holds and includes mattered too.

    auto operator<=>(const Lookup&) const = default;
  };

  using Translate = std::function<std::string(const Header&)>;

  /// `text` is the file's original. All that is passed by reference must outlive this.
  Includes(const std::string& source, std::string_view text, const IncludeResolver& resolver,
           HeaderCache& headers, Translate translate)
      : source_(source),
        text_(text),
        resolver_(resolver),
        headers_(headers),
        translate_(std::move(translate)) {}

  IncludeResolver::Found resolve(std::string_view name, bool quoted);
  /// Whether the include means a file of the project, though a toolkit has a header of that name.
  bool hidesToolkit(std::string_view name, bool quoted);
  /// The header that an include names, or null.
  const Header* read(std::string_view name, bool quoted);
  /// The headers that the file includes, directly or not, and that pass: see `HeaderCache::where`.
  /// A change to any header then makes the file out of date, so ask only when the answer matters.
  std::vector<const Header*> where(const std::string& key, const HeaderCache::Predicate& passes);

  /// What the header becomes.
  std::string translate(const Header& header) const { return translate_(header); }

  const std::set<Lookup>& lookups() const { return lookups_; }

 private:
  const std::string& source_;
  std::string_view text_;
  const IncludeResolver& resolver_;
  HeaderCache& headers_;
  Translate translate_;
  std::set<Lookup> lookups_;
  std::optional<std::vector<std::string>> direct_;
};

}  // namespace hipify
