// Runs a sweep's cases, and prints a line for each: the type of its answers, and their bits.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <vector>

#include "operands.cuh"

#define ANYWHERE __host__ __device__ inline

struct Answer {
  uint64_t bits;
  char kind;  // b(ool), i(nteger), u(nsigned), f(loating), g (bfloat16) or p(air)
  char bytes;
};

template <class T>
ANYWHERE uint64_t bitsOf(const T& value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof value);
  return bits;
}

// CUDA does not say which NaN a function returns.
ANYWHERE uint64_t withOneNan(uint64_t bits, int width, int exponentBits) {
  const uint64_t magnitude = ~0ull >> (65 - width), fraction = magnitude >> exponentBits;
  return (bits & magnitude) > magnitude - fraction ? magnitude : bits;
}

template <class T>
ANYWHERE Answer answer(T value) {
  return {bitsOf(value), T(-1) < T(0) ? 'i' : 'u', sizeof value};
}
ANYWHERE Answer answer(bool value) { return {value, 'b', 1}; }
ANYWHERE Answer answer(float value) { return {withOneNan(bitsOf(value), 32, 8), 'f', 4}; }
ANYWHERE Answer answer(double value) { return {withOneNan(bitsOf(value), 64, 11), 'f', 8}; }
ANYWHERE Answer answer(float2 value) {
  return {answer(value.x).bits | answer(value.y).bits << 32, 'p', 8};
}
#ifdef SWEEP_HALF
ANYWHERE Answer answer(Half value) {
  return {withOneNan(bitsOf(value), 16, SWEEP_HALF), SWEEP_HALF == 5 ? 'f' : 'g', 2};
}
ANYWHERE Answer answer(Pair value) {
  return {answer(value.x).bits | answer(value.y).bits << 16, 'p', 4};
}
#endif

// One answer that depends on several.
ANYWHERE uint64_t mix() { return 0; }
template <class First, class... Rest>
ANYWHERE uint64_t mix(First first, Rest... rest) {
  return (mix(rest...) + 1) * 0x9e3779b97f4a7c15ull ^ answer(first).bits;
}
template <class T, int Count>
ANYWHERE uint64_t each(const T (&items)[Count]) {
  uint64_t mixed = 0;
  for (const T& item : items) mixed = mix(item, mixed);
  return mixed;
}

template <class Case, class Operands = Operands>
__global__ void evaluate(const Operands* operands, Answer* answers) {
  const int block = blockIdx.y * gridDim.x + blockIdx.x;
  const int index = (block * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  answers[index] = static_cast<const Case&>(operands[index]).run();
}

template <class Operands>
class SweepOf {
 public:
  // The grid and most blocks have two dimensions, so that a rank differs from an index.
  SweepOf(int columns, int rows) : block_(columns, rows), grid_(kCount / columns / rows / 2, 2) {
    for (int index = 0; index < kCount; ++index) operands_.emplace_back(index);
    check(cudaMalloc(&deviceOperands_, kCount * sizeof(Operands)));
    check(cudaMalloc(&deviceAnswers_, kCount * sizeof(Answer)));
    check(cudaMemcpy(deviceOperands_, operands_.data(), kCount * sizeof(Operands),
                     cudaMemcpyHostToDevice));
  }

  void onDevice(void (*kernel)(const Operands*, Answer*)) {
    kernel<<<grid_, block_>>>(deviceOperands_, deviceAnswers_);
    check(cudaGetLastError());
    check(cudaMemcpy(answers_, deviceAnswers_, sizeof answers_, cudaMemcpyDeviceToHost));
    print();
  }

  template <class Case>
  void onHost() {
    for (int index = 0; index < kCount; ++index) {
      answers_[index] = static_cast<const Case&>(operands_[index]).run();
    }
    print();
  }

 private:
  static void check(cudaError_t status) {
    if (status == cudaSuccess) return;
    fprintf(stderr, "%s\n", cudaGetErrorString(status));
    exit(1);
  }

  void print() const {
    Answer typed = {0, '?', 0};
    for (const Answer& one : answers_) typed = one.bytes ? one : typed;
    printf("%c%d", typed.kind, typed.bytes * 8);
    for (const Answer& one : answers_) printf(" %llx", static_cast<unsigned long long>(one.bits));
    puts("");
    fflush(stdout);
  }

  dim3 block_, grid_;
  std::vector<Operands> operands_;
  Operands* deviceOperands_;
  Answer* deviceAnswers_;
  Answer answers_[kCount];
};
using Sweep = SweepOf<Operands>;
