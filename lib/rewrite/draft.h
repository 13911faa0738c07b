#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/translate.h"
#include "rewrite/project.h"
#include "source/source.h"
#include "support/text.h"

namespace hipify {

/// Files that the run must write too, or that a translation depends on.
struct Requirements {
  std::vector<std::string> sources;       ///< Absolute.
  std::vector<std::string> supportFiles;  ///< Names in lib/headers.
  std::set<Includes::Lookup> lookups;
};

/// A file's text on its way through the passes. Offsets refer to `text()`, which changes only
/// at `commit`; findings are traced back to the original.
class Draft {
 public:
  struct Mode {
    bool recordEdits = false;
    /// The text may be the result of an earlier translation in place.
    bool mayBeTranslated = false;
    /// Another file only wants to know what this header becomes, as far as tokens tell.
    bool isPreview = false;
  };

  /// `original` must outlive the draft.
  Draft(const std::string& original, const SourceFile& file, const Project& project, Mode mode);

  std::string_view text() const { return current(); }
  std::string_view original() const { return original_; }
  /// Lexed on first use, and again only where it was edited.
  const Tokens& tokens();
  /// The facts about `text()`. They last until it changes.
  const Source& source();
  Includes& includes() { return includes_; }
  const SourceFile& file() const { return file_; }
  const Project& project() const { return project_; }
  bool mayBeTranslated() const { return mode_.mayBeTranslated; }
  bool isPreview() const { return mode_.isPreview; }
  bool isChanged() const { return !history_.empty(); }

  /// `rule` must outlive the next commit. Insertions at one offset keep their order.
  void replace(ByteRange range, std::string replacement, std::string_view rule);
  void replace(const Token& token, std::string replacement, std::string_view rule) {
    replace({token.begin, token.end()}, std::move(replacement), rule);
  }
  void insert(size_t offset, std::string addition, std::string_view rule) {
    replace({offset, offset}, std::move(addition), rule);
  }
  /// Applies the edits made so far; this happens after every pass. Overlapping ones fail the file.
  /// Returns whether the text changed.
  bool commit();

  /// Marks text to be left alone from the next commit on. A pass asks `isKept` before it edits.
  void keep(ByteRange range);
  bool isKept(size_t offset) const;
  const std::vector<ByteRange>& kept() const { return kept_; }

  /// Needs `level`, `check` and `message`; the range is filled in. Dropped in kept text.
  void report(size_t offset, Finding finding);
  void reportEvenIfKept(size_t offset, Finding finding);
  /// Reports that the file is malformed. It gets no output, and later passes do not run.
  void reject(size_t offset, std::string check, std::string message);
  bool isRejected() const { return rejected_; }
  std::vector<Finding>& findings() { return result_.findings; }
  /// For a finding's fix: `text` in place of what stood at the range in the original.
  TextEdit originalEdit(ByteRange range, std::string text);

  void requireSource(std::string source) { requirements_.sources.push_back(std::move(source)); }
  /// Returns the lines that bring in a header of lib/headers: an `#include` of the copy
  /// that the run writes, or the header's own text if there is no output folder.
  std::string requireSupportFile(const std::string& name);
  /// The same lines, without asking for the copy.
  std::string supportLines(const std::string& name) const;
  /// Asks the `runtime-header` pass for a header of the target.
  void requireInclude(std::string_view header);
  const std::vector<std::string>& requiredIncludes() const { return requiredIncludes_; }
  /// Asks the `compat` pass for a header of lib/headers, with those that it includes.
  void wantSupportHeader(std::string_view name) { wantedSupportHeaders_.emplace(name); }
  bool wantsSupportHeader(std::string_view name) const {
    return wantedSupportHeaders_.contains(name);
  }
  Requirements takeRequirements();

  /// Says that a support header declares the name, which thus needs no counterpart.
  void markSupplied(std::string_view name) { supplied_.emplace(name); }
  bool isSupplied(std::string_view name) const { return supplied_.contains(name); }

  /// Whether a support header, the file or a header of the project declares the name.
  bool isDeclared(std::string_view name) {
    return isSupplied(name) || source().projectDeclares(name);
  }

  struct Position {
    unsigned line;
    unsigned column;
  };
  size_t originalOffset(size_t offset) const;
  Position originalPosition(size_t offset) { return positionOf(originalOffset(offset)); }

  /// Ends the draft.
  Translation finish();

 private:
  struct PendingEdit {
    ByteRange range;
    std::string replacement;
    std::string_view rule;
  };

  const std::string& current() const { return isChanged() ? edited_ : original_; }
  const LineIndex& originalLines();
  Position positionOf(size_t originalOffset);
  void mergeKeptRanges();
  void moveKeptRanges(const std::vector<Move>& moves);

  const std::string& original_;
  const SourceFile& file_;
  const Project& project_;
  Mode mode_;
  Includes includes_;
  std::string edited_;
  std::optional<Tokens> tokens_;
  std::optional<Tokens> lastTokens_;  // Of the text before the last commit.
  std::optional<Source> source_;
  std::optional<LineIndex> originalLines_;
  std::vector<PendingEdit> pending_;
  size_t pendingBytes_ = 0;
  std::vector<std::vector<Move>> history_;
  std::vector<ByteRange> kept_;  // Sorted and disjoint.
  std::vector<ByteRange> newlyKept_;
  Requirements requirements_;
  std::vector<std::string> requiredIncludes_;
  std::set<std::string, std::less<>> wantedSupportHeaders_;
  std::set<std::string, std::less<>> supplied_;
  Translation result_;
  bool rejected_ = false;
};

}  // namespace hipify
