#include "ast/repair/ledger.h"

#include <algorithm>
#include <utility>

#include "support/text.h"

namespace hipify::ast {
namespace {

bool overlap(ByteRange a, ByteRange b) { return a.begin < b.end && b.begin < a.end; }

}  // namespace

Ledger::Ledger(std::vector<Output> outputs) : outputs_(std::move(outputs)) {
  for (Output& output : outputs_) {
    fileByPath_[output.path] = texts_.size();
    texts_.emplace_back(std::move(output.text));
  }
}

std::vector<Document> Ledger::documents() const {
  std::vector<Document> documents;
  documents.reserve(outputs_.size());
  for (size_t file = 0; file < outputs_.size(); ++file)
    documents.push_back({outputs_[file].path, texts_[file].text(), outputs_[file].isOwn});
  return documents;
}

Ledger::Place Ledger::placeOf(const Span& span) const {
  const size_t file = fileByPath_.at(span.file);
  return {file, texts_[file].baseOffset(span.begin)};
}

// The same for the proposals of different units and rounds.
std::string Ledger::identityOf(const Repair& repair) const {
  std::string identity = repair.rule;
  for (const Rename& rename : repair.renames) identity += ' ' + rename.from;
  const auto add = [&](const Span& span) {
    const size_t file = fileByPath_.at(span.file);
    identity += cat(' ', file, ':', texts_[file].baseOffset(span.begin));
  };
  if (repair.changes.empty() && repair.renames.empty()) add(repair.site);
  for (const Change& change : repair.changes) {
    add(change.span);
    identity += change.text;
  }
  return identity;
}

bool Ledger::place(const Change& change, Placements& placements) const {
  const size_t file = fileByPath_.at(change.span.file);
  std::optional<PatchedText::Placement> placement = texts_[file].place(change);
  if (!placement) return false;
  const auto isKept = [&](ByteRange kept) { return overlap(kept, placement->piece.range); };
  if (std::ranges::any_of(outputs_[file].kept, isKept)) return false;
  placement->piece.repair = entries_.size();
  placements[file].push_back(std::move(*placement));
  return true;
}

bool Ledger::placeRename(const Rename& rename, Entry& entry, Placements& placements) const {
  for (size_t file = 0; file < outputs_.size(); ++file) {
    if (!outputs_[file].isOwn || !contains(texts_[file].base(), rename.from)) continue;
    const std::string text = texts_[file].text();
    const Tokens tokens(text);
    for (const size_t index : tokens.find(rename.from)) {
      const Directive* directive = tokens.directiveOf(index);
      if (directive != nullptr && directive->name == "include") continue;
      const Span span{outputs_[file].path, tokens[index].begin, int64_t(tokens[index].end())};
      if (texts_[file].pieceAt(span.begin) != nullptr) continue;
      if (!place({span, rename.to}, placements)) return false;
      entry.openings[file].push_back(rename.declaration);
    }
  }
  return true;
}

bool Ledger::collides(const Placements& placements) const {
  for (const auto& [file, added] : placements) {
    const auto earlier = taken_.find(file);
    if (earlier == taken_.end()) continue;
    for (const PatchedText::Placement& one : added) {
      const auto meets = [&](const auto& other) {
        return overlap(one.piece.range, other.piece.range);
      };
      if (std::ranges::any_of(earlier->second, meets)) return true;
    }
  }
  return false;
}

bool Ledger::take(const Repair& repair) {
  const std::string identity = identityOf(repair);
  if (const auto known = entryByIdentity_.find(identity); known != entryByIdentity_.end()) {
    const Entry& entry = entries_[known->second];
    // One that is asked for again has not helped.
    if (entry.stands && entry.round != round_) revoked_.insert(known->second);
    return entry.stands;
  }
  Entry entry{.repair = repair, .site = placeOf(repair.site), .round = round_};
  if (repair.scope.file == repair.site.file) {
    const PatchedText& text = texts_[entry.site.file];
    entry.scope = {text.baseOffset(repair.scope.begin), text.baseOffset(repair.scope.end)};
  }
  Placements placements;
  const auto isPlaced = [&](const Change& change) { return place(change, placements); };
  if (!std::ranges::all_of(repair.changes, isPlaced)) return false;
  for (const Rename& rename : repair.renames) {
    if (!placeRename(rename, entry, placements)) return false;
  }
  // The next parse will ask for it again, in the text as it then is.
  if (collides(placements)) return true;

  for (const auto& [path, lines] : repair.openings)
    entry.openings[fileByPath_.at(path)].push_back(lines);
  for (const std::string& path : repair.helperUsers) {
    const size_t file = fileByPath_.at(path);
    entry.openings[file].push_back(outputs_[file].helperInclude);
  }
  for (auto& [file, added] : placements) llvm::append_range(taken_[file], added);
  entryByIdentity_[identity] = entries_.size();
  entries_.push_back(std::move(entry));
  return true;
}

bool Ledger::repair(const Problem& problem) {
  return std::ranges::any_of(problem.repairs, [&](const Repair& one) { return take(one); });
}

void Ledger::blame(const Problem& problem) {
  const Place at = placeOf(problem.site);
  const PatchedText::Piece* piece = texts_[at.file].pieceAt(problem.site.begin);
  size_t culprit = piece != nullptr ? piece->repair : PatchedText::kOpening;
  for (size_t index = 0; index < entries_.size() && culprit == PatchedText::kOpening; ++index) {
    const Entry& entry = entries_[index];
    if (entry.stands && entry.round != round_ && entry.site.file == at.file &&
        overlap(entry.scope, {at.offset, at.offset + 1}))
      culprit = index;
  }
  if (culprit != PatchedText::kOpening) revoked_.insert(culprit);
}

std::set<std::string> Ledger::commit() {
  std::set<std::string> changed;
  for (const size_t index : revoked_) entries_[index].stands = false;
  for (size_t file = 0; file < texts_.size(); ++file) {
    PatchedText& text = texts_[file];
    const std::string before = text.text();
    text.add(std::move(taken_[file]));
    for (const size_t index : revoked_) text.remove(index);
    std::set<std::string> lines;
    for (const Entry& entry : entries_) {
      const auto own = entry.openings.find(file);
      if (entry.stands && own != entry.openings.end())
        lines.insert(own->second.begin(), own->second.end());
    }
    text.open(outputs_[file].openingOffset, join({lines.begin(), lines.end()}, ""));
    if (text.text() != before) changed.insert(outputs_[file].path);
  }
  taken_.clear();
  revoked_.clear();
  ++round_;
  return changed;
}

}  // namespace hipify::ast
