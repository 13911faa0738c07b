#pragma once

#include <optional>
#include <string_view>

#include "hipify/finding.h"

namespace hipify {

/// Counts as in `Finding`.
struct Position {
  unsigned line = 0;
  unsigned column = 0;
};

/// One past the finding's last byte: the end of its range, else of its subject if that stands at
/// its place. Nothing if it is a mere point.
std::optional<Position> endOf(const Finding& finding);

/// The same position with its column counted in characters. Nothing if the finding does not hold
/// the line that far.
std::optional<Position> inCharacters(const Finding& finding, Position position);

/// Null if it has none, or if JSON, which holds only Unicode, would change the new text.
const Fix* fixForJson(const Finding& finding);

}  // namespace hipify
