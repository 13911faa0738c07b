#pragma once

// What the checks of warp width share.

#include "check/source.h"

namespace hipify {

inline constexpr size_t kCudaLanes = 32;

inline bool hasWideWarps(const Source& source) { return source.knowledge.lanes() > kCudaLanes; }

/// Whether the token is the name in a call, and not in a declaration.
bool isCall(const Source& source, size_t token);

/// Whether the type that ends at the token has no more than 32 bits.
bool endsNarrowType(const Source& source, size_t token);

/// Whether the nearest earlier declaration of the variable gives it such a type.
bool isNarrowVariable(const Source& source, size_t token);

/// Whether the result of the ballot called at the token is cut to 32 bits.
bool isNarrowedBallot(const Source& source, size_t token);

/// The calls that span a whole warp, in order; a shuffle with a width does not.
std::vector<size_t> warpWideCalls(const Source& source);

/// Adds the target's width and the `advice`, or says that translation keeps the code right.
void reportWidth(Source& source, size_t token, std::string_view check, std::string_view subject,
                 std::string_view fault, std::string_view advice, bool emulated);

}  // namespace hipify
