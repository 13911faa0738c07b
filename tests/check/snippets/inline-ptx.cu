// run: --target rocm
// run: --target rocm --project own_table.yaml
// run: --target musa
__device__ void flip(unsigned* v) {
  asm("getctarank.u32 %0, %1;" : "=r"(v[0]) : "r"(v[1]));  // finds
  asm volatile("" ::: "memory");
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;");
#endif
}
void spin() { asm volatile("pause"); }
