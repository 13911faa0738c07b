#pragma once

constexpr int kOwnWeight = 2;

// It is in another file than its kernel, so device code must be linked.
__device__ int weighted(int left, int own, int right);
