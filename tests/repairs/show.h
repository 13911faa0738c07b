// Model-written inputs for --repair, one for each repair. main.cu runs them all, and answers.txt
// holds what it printed when nvcc built it.
#pragma once
#include <cstdio>

// Runs a kernel that fills up to eight numbers, and prints them.
template <class Kernel, class... Arguments>
void show(const char* name, int count, Kernel kernel, Arguments... arguments) {
  double* numbers;
  cudaMallocManaged(&numbers, 8 * sizeof(double));
  kernel<<<1, 4>>>(numbers, arguments...);
  cudaDeviceSynchronize();
  printf("%s:", name);
  for (int i = 0; i < count; ++i) printf(" %g", numbers[i]);
  printf("\n");
  cudaFree(numbers);
}
