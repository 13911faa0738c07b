// The `headers` of the compat pass: which support header supplies which names. docs/compat.md
// explains the keys.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/source.h"
#include "support/data/node.h"

namespace hipify {

struct SupportHeader {
  std::string file;
  std::vector<std::string> needs;
  std::string note;  ///< Said once of each name that is renamed.
  /// The `overloads` and `mentions` count only in a text with one of these, as do the `renames`
  /// with the next.
  std::vector<std::string> onlyWith;
  std::vector<std::string> renamesOnlyWith;
  std::vector<std::string> unlessWith;  ///< Nothing counts in a text with one of these.
  size_t templateArguments = 0;         ///< A name counts only with at least so many.
  bool inNamespace = false;
  /// It comes only in place of a toolkit's header, and not wherever its names are used.
  bool replacesHeaders = false;
};

struct Supply {
  enum class Kind : char {
    Name,
    Qualified,
    Call,
    HostCall,
    HostSideCall,
    Mention,
    Overload,
    Rename
  };

  Kind kind;
  size_t header;
  std::string scope;  ///< Of a qualified name: the part before the last.
  std::string to;
  std::vector<std::string> members;  ///< Of a `Qualified` name: the parts after the first.
};

/// A place where the text needs a support header.
struct SupplyUse {
  const Supply* supply;
  TokenRange tokens;  ///< The name comes last.
};

class Supplies {
 public:
  explicit Supplies(const Node& entries);

  const SupportHeader& headerOf(const Supply& supply) const { return headers_[supply.header]; }
  const std::vector<SupportHeader>& headers() const { return headers_; }
  /// The supply for an include of a toolkit's header, or null.
  const Supply* forInclude(std::string_view name) const;
  /// Whether the name is one that a header with a `note` replaces: a warp function.
  bool isWarpFunction(std::string_view name) const;
  const WordFilter& filter() const { return filter_; }

  /// In order. `isDeviceSource` may be true for a plain header, if a device source includes it.
  std::vector<SupplyUse> findUses(const Source& source, std::string_view text,
                                  bool isDeviceSource) const;
  /// The files of those headers, each after those that it needs.
  std::vector<std::string> filesOf(const std::vector<bool>& wanted) const;

 private:
  void add(const Node& entry);
  void addName(const std::string& name, Supply supply);

  std::vector<SupportHeader> headers_;
  std::map<std::string, std::vector<Supply>, std::less<>> byName_;
  std::map<std::string, Supply, std::less<>> byInclude_;
  WordFilter filter_;
};

}  // namespace hipify
