// What the GPU's instructions give where C++ leaves it open, and ROCm's math library beside libm.
#include <climits>
#include <cmath>

#include <hip/hip_fp16.h>

#include "expect.h"

/// Hides a value from the optimiser.
template <typename T>
__device__ T opaque(T value) {
  asm volatile("" : "+v"(value));
  return value;
}

__device__ float unfused(float a, float b, float c) {
#pragma clang fp contract(off)
  return a * b + c;
}

__global__ void instructions() {
  const float near = 1 + 0x1p-12f;
  EXPECT(opaque(near) * opaque(near) - 1 == 0x1p-11f + 0x1p-24f);
  EXPECT(unfused(opaque(near), opaque(near), -1) == 0x1p-11f);
  EXPECT(static_cast<int>(opaque(1e20f)) == INT_MAX && static_cast<int>(opaque(NAN)) == 0);
  EXPECT(static_cast<unsigned>(opaque(-5.0f)) == 0);
  EXPECT(static_cast<long long>(opaque(-0x1.8p40f)) == -(3ll << 39));
  EXPECT(static_cast<long long>(opaque(-7.5)) == -7);
  EXPECT(std::signbit(fminf(opaque(0.0f), opaque(-0.0f))) && fmaxf(opaque(NAN), opaque(2.0f)) == 2);
  opaque(opaque(1) / opaque(0));  // No signal.
  EXPECT(__fadd_ru(opaque(1.0f), 0x1p-30f) == 1 + 0x1p-23f &&
         __fadd_rd(opaque(1.0f), 0x1p-30f) == 1);
  EXPECT(__dadd_rz(opaque(1.0), -0x1p-70) == 1 - 0x1p-53);
  EXPECT(__builtin_amdgcn_rcpf(opaque(0x1p-130f)) == INFINITY);
  EXPECT(__builtin_amdgcn_perm(opaque(0x80776655u), 0x44332211, 0x0b0c0700) == 0xff008011);
  EXPECT(__builtin_amdgcn_sdot4(opaque(0x01ff0203), 0x02020202, 10, false) == 20);
  EXPECT(__builtin_amdgcn_sad_u8(opaque(0x01020304u), 0x04030201, 1) == 9);
  EXPECT(__builtin_amdgcn_sbfe(opaque(0x0f00), 8, 4) == -1);
  EXPECT(__half2float(__hadd(__float2half(opaque(2048.0f)), __float2half(3))) == 2052);
  EXPECT(__half2float(__float2half_rz(opaque(2051.0f))) == 2050);
  EXPECT(__half2float(__float2half_rz(opaque(1e9f))) == 65504);
  EXPECT(static_cast<float>(static_cast<__bf16>(opaque(259.0f))) == 260);
}

constexpr int kFunctions = 9;

template <typename Float>
__host__ __device__ void evaluate(Float x, Float* out) {
  const Float small = std::fmod(x, Float{20});
  const Float all[kFunctions] = {std::sin(x),     std::cos(x),  std::tan(x),
                                 std::exp(small), std::log(x),  std::pow(x, Float{0.3}),
                                 std::sqrt(x),    std::cbrt(x), std::erf(small)};
  for (int at = 0; at < kFunctions; ++at) out[at] = all[at];
}

template <typename Float>
__global__ void library(const Float* in, Float* out) {
  evaluate(in[threadIdx.x], out + threadIdx.x * kFunctions);
}

template <typename Float>
void compareWithHost() {
  using Limits = std::numeric_limits<Float>;
  constexpr int kCount = 128;
  Float* in = managed<Float>(kCount);
  Float* out = managed<Float>(kCount * kFunctions);
  for (int at = 0; at < kCount; ++at) {
    in[at] = std::ldexp(1 + at * Float{0.0071}, at * Limits::max_exponent / kCount - 6);
  }
  library<<<1, kCount>>>(in, out);
  OK(hipDeviceSynchronize());
  for (int at = 0; at < kCount; ++at) {
    Float wanted[kFunctions];
    evaluate(in[at], wanted);
    for (int function = 0; function < kFunctions; ++function) {
      const Float error = out[at * kFunctions + function] - wanted[function];
      EXPECT(std::abs(error) <= 4 * Limits::epsilon() * std::abs(wanted[function]));
    }
  }
}

int main() {
  instructions<<<1, 1>>>();
  compareWithHost<float>();
  compareWithHost<double>();
  return finish();
}
