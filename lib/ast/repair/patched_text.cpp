#include "ast/repair/patched_text.h"

#include <algorithm>
#include <tuple>

namespace hipify::ast {

std::string PatchedText::text() const {
  std::string text;
  size_t done = 0;
  for (const Piece& piece : pieces_) {
    text.append(base_, done, piece.range.begin - done).append(piece.text);
    done = piece.range.end;
  }
  return text.append(base_, done);
}

PatchedText::Location PatchedText::locate(size_t offset) const {
  size_t base = 0;
  size_t index = 0;
  for (; index < pieces_.size(); ++index) {
    const Piece& piece = pieces_[index];
    const size_t gap = piece.range.begin - base;
    if (offset < gap) break;
    if (offset < gap + piece.text.size()) return {index, piece.range.begin, offset - gap};
    offset -= gap + piece.text.size();
    base = piece.range.end;
  }
  return {index, base + offset};
}

const PatchedText::Piece* PatchedText::pieceAt(size_t offset) const {
  const Location at = locate(offset);
  const bool isInside = at.index < pieces_.size() && pieces_[at.index].range.begin == at.baseOffset;
  return isInside ? &pieces_[at.index] : nullptr;
}

std::optional<PatchedText::Placement> PatchedText::place(const Change& change) const {
  const Location at = locate(change.span.begin);
  const size_t end = at.baseOffset + (change.span.end - change.span.begin);
  const size_t limit = at.index < pieces_.size() ? pieces_[at.index].range.begin : base_.size();
  if (at.intoPiece != 0 || end > limit) return std::nullopt;
  return Placement{{{at.baseOffset, end}, change.text}, at.index, change.order};
}

void PatchedText::add(std::vector<Placement> placements) {
  std::ranges::stable_sort(placements, {}, [](const Placement& one) {
    return std::tuple(one.index, one.piece.range.begin, one.piece.range.end, one.order);
  });
  for (size_t next = placements.size(); next-- > 0;) {
    pieces_.insert(pieces_.begin() + static_cast<ptrdiff_t>(placements[next].index),
                   std::move(placements[next].piece));
  }
}

void PatchedText::remove(size_t repair) {
  std::erase_if(pieces_, [&](const Piece& piece) { return piece.repair == repair; });
}

void PatchedText::open(size_t offset, std::string lines) {
  remove(kOpening);
  if (lines.empty()) return;
  const auto next = std::ranges::find_if(pieces_, [&](const Piece& piece) {
    return piece.range.begin >= offset || piece.range.end > offset;
  });
  if (next != pieces_.end()) offset = std::min(offset, next->range.begin);
  if (offset != 0 && base_[offset - 1] != '\n') lines.insert(0, "\n");
  pieces_.insert(next, {{offset, offset}, std::move(lines)});
}

}  // namespace hipify::ast
