// The files of a port, and which repairs stand in them.
#pragma once

#include <map>
#include <set>

#include "ast/corpus.h"
#include "ast/repair/patched_text.h"

namespace hipify::ast {

// A file as the passes before `repair` left it.
struct Output {
  std::string path;  // Where the parses see it.
  std::string text;
  bool isOwn = false;           // If not, it is only read.
  std::vector<ByteRange> kept;  // What no repair may touch.
  size_t openingOffset = 0;     // Where lines for its top go.
  std::string helperInclude;    // The lines that bring in hipify_compat_repair.h.
};

class Ledger {
 public:
  struct Place {
    size_t file;
    size_t offset;  // In the text before any repair.

    auto operator<=>(const Place&) const = default;
  };
  struct Entry {
    Repair repair;
    Place site;
    ByteRange scope;  // In the site's file.
    std::map<size_t, std::vector<std::string>> openings;
    size_t round;
    bool stands = true;
  };

  explicit Ledger(std::vector<Output> outputs);

  [[nodiscard]] std::vector<Document> documents() const;
  [[nodiscard]] const std::vector<Output>& outputs() const { return outputs_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const PatchedText& textOf(size_t file) const { return texts_[file]; }

  // Problems refer to the texts as they were at the last `commit`.

  [[nodiscard]] Place placeOf(const Span& span) const;
  // Takes up the first of its repairs that has not failed before. False if there is none.
  bool repair(const Problem& problem);
  // Takes back for good the repair that caused a problem, if one did.
  void blame(const Problem& problem);
  // Ends the round, and returns the paths of the files that it changed.
  std::set<std::string> commit();

 private:
  using Placements = std::map<size_t, std::vector<PatchedText::Placement>>;

  bool take(const Repair& repair);
  bool place(const Change& change, Placements& placements) const;
  bool placeRename(const Rename& rename, Entry& entry, Placements& placements) const;
  [[nodiscard]] bool collides(const Placements& placements) const;
  [[nodiscard]] std::string identityOf(const Repair& repair) const;

  std::vector<Output> outputs_;
  std::vector<PatchedText> texts_;
  std::map<std::string, size_t> fileByPath_;
  std::vector<Entry> entries_;
  std::map<std::string, size_t> entryByIdentity_;
  size_t round_ = 0;
  Placements taken_;
  std::set<size_t> revoked_;
};

}  // namespace hipify::ast
