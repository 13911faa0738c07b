#pragma once

// What the checks of warp width share.

#include "check/context.h"
#include "source/cuda_facts.h"

namespace hipify {

inline bool hasWideWarps(const CheckContext& context) {
  return context.knowledge.lanes() > kCudaLanes;
}

/// Whether the type that ends at the token has no more than 32 bits.
bool endsNarrowType(const CheckContext& context, size_t token);

/// Whether the nearest earlier declaration of the variable gives it such a type.
bool isNarrowVariable(const CheckContext& context, size_t token);

/// Whether the result of the ballot called at the token is cut to 32 bits.
bool isNarrowedBallot(const CheckContext& context, size_t token);

/// The calls that span a whole warp, in order; a shuffle with a width does not.
std::vector<size_t> warpWideCalls(const CheckContext& context);

/// Adds the target's width and the `advice`, or says that translation keeps the code right.
void reportWidth(CheckContext& context, size_t token, std::string_view check,
                 std::string_view subject, std::string_view fault, std::string_view advice,
                 bool emulated);

}  // namespace hipify
