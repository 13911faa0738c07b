// Uses each kind of thing that the compatibility headers supply. Its translation must compile.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline_primitives.h>

namespace cg = cooperative_groups;

// A project's own overload, which calls CUDA's.
__device__ float2 __shfl_xor_sync(unsigned mask, float2 v, int flip) {
  return make_float2(__shfl_xor_sync(mask, v.x, flip), __shfl_xor_sync(mask, v.y, flip));
}

__global__ void warps(int* v, float2* pairs, __half* halves, volatile double* shared) {
  int sum = v[threadIdx.x], same;
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    sum += __shfl_down_sync(~0u, sum, offset);
  *pairs = __shfl_xor_sync(-1, *pairs, 1);
  *halves = __shfl_sync(0xffff, *halves, 0, 16);
  *shared = __shfl_up_sync(0xffffffffull, *shared, 1);
  __syncwarp();
  const unsigned votes = __ballot_sync(__activemask(), sum > 0);
  __syncwarp(votes);
  sum += __any_sync(votes, sum) + __all_sync(votes, sum) + __match_any_sync(votes, *shared);
  *v = __reduce_add_sync(__match_all_sync(votes, sum, &same), sum) + __reduce_or_sync(votes, sum);
}

__global__ void groups(float2* v, int* n) {
  __shared__ float2 copy[64];
  cg::thread_block block = cg::this_thread_block();
  auto grid = cg::this_grid();
  const auto tile = cg::tiled_partition<16>(block);
  cg::memcpy_async(block, copy, v, sizeof copy);
  cg::wait(block);
  *v = cg::reduce(tile, copy[1], [](float2 a, float2 b) { return make_float2(a.x + b.x, a.y); });
  auto peers = cg::labeled_partition(cg::coalesced_threads(), n[1]);
  n[2] = cg::exclusive_scan(peers, n[2]) +
         cg::reduce(cg::binary_partition(tile, n[3]), 1, cg::plus<int>());
  n[3] = block.num_threads() + block.dim_threads().x + grid.block_rank() + grid.num_blocks();
  v[1] = tile.shfl_xor(peers.shfl(v[2], 0), 1);
  cg::invoke_one(tile, [=] { ++*n; });
}

__global__ void scalars(unsigned* u, float4* f, double* d, char4* c) {
  __shared__ float4 copy;
  *u = umin(u[1], 3) + ullmax(u[2], 1) + __vsubss4(u[1], u[2]) + __dp4a(*c, c[1], 0);
  __stcg(f, __ldcg(f + 1));
  __stwt(d, __ldcv(d) + __ldcs(u));
  *d = __dmul_rd(*d, __fadd_ru(f->x, __fsqrt_rz(f->y))) + __ddiv_ru(1, *d) +
       __fmaf_rz(f->x, f->y, f->z);
  atomicAdd_block(u, 1);
  atomicCAS_block(u, 1, 2);
  atomicInc_system(u, 9);
  __pipeline_memcpy_async(&copy, f, sizeof copy);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __nanosleep(*u);
  if (copy.x < 0) __trap();
}

__global__ void halves(__half2* h, __nv_bfloat162* b, __half* one, __nv_bfloat16* other) {
  atomicAdd(h, __hmax2(h[1], h[2]));
  atomicAdd(b, __floats2bfloat162_rn(1, __hgt2_mask(h[1], h[2])));
  atomicAdd(one, __double2half(0.1));
  atomicAdd(other, __float2bfloat16_rn(2));
}

__global__ void instructions(unsigned* u, unsigned long long* wide, float* f) {
  asm("mov.u32 %0, %%laneid;" : "=r"(u[0]));
  asm volatile("mov.u32 %0, %%lanemask_lt;" : "=r"(u[1]));
  asm("bfe.u64 %0, %1, %2, 8;" : "=l"(*wide) : "l"(wide[1]), "r"(u[2]));
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(u[2]) : "r"(u[3]), "r"(u[4]), "r"(u[5]), "n"(4));
  asm("bfind.u32 %0, %1;" : "=r"(u[3]) : "r"(u[4]));
  asm("lop3.b32 %0, %1, %2, %3, 0xea;" : "=r"(u[4]) : "r"(u[1]), "r"(u[2]), "r"(u[3]));
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(u[5]) : "r"(u[1]), "r"(u[2]), "r"(u[3]));
  asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(u[6]) : "r"(u[1]), "r"(u[2]), "r"(u[3]));
  asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(u[7]) : "l"(u + 9) : "memory");
  asm volatile("st.release.sys.u32 [%0], %1;" ::"l"(u + 9), "r"(u[7]) : "memory");
  asm volatile("membar.gl;");
  asm("ld.global.nc.u32 %0, [%1];" : "=r"(u[8]) : "l"(u));
  asm("ld.global.cg.f32 %0, [%1];" : "=f"(*f) : "l"(f + 1));
  asm("ld.volatile.b64 %0, [%1];" : "=l"(*wide) : "l"(wide[2]));
  asm("st.global.cs.u8 [%0], %1;" ::"l"(u), "r"(u[1]));
  asm("st.volatile.global.u32 [%0], 1;" ::"l"(u));
  asm("mul.hi.u32 %0, %1, %2;" : "=r"(*u) : "r"(u[1]), "r"(u[2]));
  asm("mul.wide.s32 %0, %1, %2;" : "=l"(*wide) : "r"(u[1]), "r"(u[2]));
  asm("shf.r.wrap.b32 %0, %1, %2, 8;" : "=r"(*u) : "r"(u[1]), "r"(u[2]));
  asm("activemask.b32 %0;" : "=r"(*u));
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(*f) : "f"(f[1]));
  asm("tanh.approx.f32 %0, %1;" : "=f"(*f) : "f"(f[1]));
}
