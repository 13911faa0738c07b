#pragma once

#include <string_view>
#include <vector>

#include "source/tokens.h"

namespace hipify {

/// `kernel<<<settings>>>(`
struct Launch {
  TokenRange kernel;  ///< Empty where a macro holds the chevrons alone.
  TokenRange open;    ///< More than one token if the chevrons are split.
  std::vector<TokenRange> settings;
  /// The last three `>`. The token that holds the first may also close template arguments.
  ByteRange close;
  size_t next = 0;  ///< The token after the chevrons: `(`, unless a macro's user supplies that.
  bool closed = false;
  bool hasArgumentList = false;
};

/// A quick test that spares most files from being lexed.
bool mayHoldLaunch(std::string_view text, bool splitChevrons);

/// In the order of the text. Takes linear time, also when launches never close.
std::vector<Launch> findLaunches(const Tokens& tokens);

}  // namespace hipify
