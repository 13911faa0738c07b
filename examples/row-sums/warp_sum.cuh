#pragma once

// Adds up a value over the threads of a warp. The warp's first thread gets the total.
__device__ inline int warpSum(int value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}
