// A translated text with the repairs made so far, any of which can be taken back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ast/protocol.h"
#include "source/tokens.h"

namespace hipify::ast {

class PatchedText {
 public:
  static constexpr size_t kOpening = SIZE_MAX;

  struct Piece {
    ByteRange range;  // In the base text.
    std::string text;
    size_t repair = kOpening;
  };

  // A change, located among the pieces. It holds until the next call of `add`, `remove` or `open`.
  struct Placement {
    Piece piece;
    size_t index = 0;
    int64_t order = 0;
  };

  explicit PatchedText(std::string base) : base_(std::move(base)) {}

  [[nodiscard]] const std::string& base() const { return base_; }
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] std::string text() const;

  // Offsets are those of `text()`.

  // Nothing if the change reaches into the text of a piece.
  [[nodiscard]] std::optional<Placement> place(const Change& change) const;
  [[nodiscard]] size_t baseOffset(size_t offset) const { return locate(offset).baseOffset; }
  [[nodiscard]] const Piece* pieceAt(size_t offset) const;

  void add(std::vector<Placement> placements);
  void remove(size_t repair);
  // Puts these lines at an offset of the base text, in place of those of the last call.
  void open(size_t offset, std::string lines);

 private:
  struct Location {
    size_t index;  // Of the first piece that ends after the offset.
    size_t baseOffset;
    size_t intoPiece = 0;
  };
  [[nodiscard]] Location locate(size_t offset) const;

  std::string base_;
  std::vector<Piece> pieces_;  // In the order of the text.
};

}  // namespace hipify::ast
