// The programs in this folder are HIP, and check themselves. Each prints "ok" and nothing else.
#pragma once

#include <cstdio>

#include <hip/hip_runtime.h>

#define EXPECT(...) \
  if (!(__VA_ARGS__)) printf("%s:%d: not so: %s\n", __FILE__, __LINE__, #__VA_ARGS__)
#define OK(call) EXPECT((call) == hipSuccess)

template <typename T>
T* managed(size_t count) {
  T* memory = nullptr;
  OK(hipMallocManaged(&memory, count * sizeof(T)));
  OK(hipMemset(memory, 0, count * sizeof(T)));
  return memory;
}

inline int finish() {
  OK(hipGetLastError());
  OK(hipDeviceSynchronize());
  puts("ok");
  return 0;
}
