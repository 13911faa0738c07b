// Adds up each row of a matrix, with one warp for each row. docs/tutorial.md ports this project.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "warp_sum.cuh"

__global__ void sumRows(const int* matrix, int columns, int* sums) {
  const int row = blockIdx.x * blockDim.y + threadIdx.y;
  int sum = 0;
  for (int column = threadIdx.x; column < columns; column += 32)
    sum += matrix[row * columns + column];
  sum = warpSum(sum);
  if (threadIdx.x == 0) sums[row] = sum;
}

static void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

int main() {
  int rows = 4, columns = 100;
  std::vector<int> matrix(rows * columns), sums(rows);
  std::iota(matrix.begin(), matrix.end(), 0);
  const size_t matrixBytes = matrix.size() * sizeof(int), sumBytes = sums.size() * sizeof(int);

  require(cudaInitDevice(0, 0, 0));
  int *deviceMatrix, *deviceSums;
  require(cudaMalloc(&deviceMatrix, matrixBytes));
  require(cudaMalloc(&deviceSums, sumBytes));
  require(cudaMemcpy(deviceMatrix, matrix.data(), matrixBytes, cudaMemcpyHostToDevice));

  dim3 block{32, rows};
  sumRows<<<1, block>>>(deviceMatrix, columns, deviceSums);

  require(cudaMemcpy(sums.data(), deviceSums, sumBytes, cudaMemcpyDeviceToHost));
  for (int row = 0; row < rows; ++row) std::printf("row %d: %d\n", row, sums[row]);
  require(cudaFree(deviceMatrix));
  require(cudaFree(deviceSums));
}
