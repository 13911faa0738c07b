#include "weight.cuh"

__device__ int weighted(int left, int own, int right) { return left + kOwnWeight * own + right; }
