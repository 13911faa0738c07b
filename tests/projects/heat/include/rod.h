// A rod of cells whose heat spreads on the GPU.
#pragma once

#include <cuda_runtime.h>

constexpr int kCells = 64;

// Gives each cell the heat of its neighbours too.
cudaError_t spread(const int* from, int* to, cudaStream_t stream);
