// Cases that take more than a line.
#pragma once

__device__ uint64_t withPolicies(const Inputs& in) {
  const Cell* cell = globalCell(in);
  const unsigned to = sharedCell(in);
  unsigned long long policy, ranged;
  unsigned word;
  asm("createpolicy.fractional.L2::evict_last.L2::evict_first.b64 %0, 0.5;" : "=l"(policy));
  asm("createpolicy.range.L2::evict_last.b64 %0, [%1], 16, 32;" : "=l"(ranged) : "l"(cell));
  asm volatile("ld.global.L2::cache_hint.u32 %0, [%1], %2;" : "=r"(word) : "l"(cell), "l"(ranged) : "memory");
  asm volatile("cp.async.ca.shared.global.L2::cache_hint [%0], [%1+4], 4, %2;" ::"r"(to), "l"(cell), "l"(policy) : "memory");
  asm volatile("cp.async.ca.shared.global.L2::cache_hint [%0+8], [%1], 8, 3, %2;" ::"r"(to), "l"(cell), "l"(policy) : "memory");
  asm volatile("cp.async.wait_all;" ::: "memory");
  return mix(word, bothCells(in));
}

__device__ __align__(128) char cacheLine[128];

__device__ uint64_t withHints(const Inputs& in) {
  globalCell(in);
  sharedCell(in);
  asm volatile("applypriority.global.L2::evict_normal [%0], 128;" ::"l"(cacheLine) : "memory");
  asm volatile("discard.global.L2 [%0], 128;" ::"l"(cacheLine) : "memory");
  return bothCells(in);
}

__constant__ unsigned constants[2] = {17, 19};

__device__ uint64_t throughAddresses(const Inputs& in) {
  unsigned locals[3] = {in.u, in.v, in.s}, address, words[4];
  const unsigned* generic;
  sharedCell(in);
  asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }" : "=r"(address) : "l"(sharedCells + rank()));
  asm("cvta.shared.u64 %0, %1;" : "=l"(generic) : "l"(address + 4ull));
  asm volatile("ld.local.u32 %0, [%1];" : "=r"(words[0]) : "l"(__cvta_generic_to_local(locals + in.few)) : "memory");
  asm volatile("ld.const.u32 %0, [%1];" : "=r"(words[1]) : "l"(__cvta_generic_to_constant(constants + in.few % 2)));
  asm volatile("{ .reg .u64 a; cvta.to.global.u64 a, %1; ld.global.u32 %0, [a+-4]; }" : "=r"(words[2]) : "l"(globalCell(in)->words + 2) : "memory");
  words[3] = *static_cast<unsigned*>(__cvta_global_to_generic(__cvta_generic_to_global(globalCell(in))));
  return mix(*generic, each(words), address - sharedAddress(sharedCells));
}

// The last warp leaves the barrier in its first phase.
__device__ uint64_t droppingOut(const Inputs& in) {
  const unsigned barrier = newBarrier(97);
  unsigned long long token;
  unsigned pending = 0, isOver = 0;
  if (rank() == 0) {
    asm volatile("mbarrier.arrive_drop.noComplete.shared.b64 %0, [%1], 1;" : "=l"(token) : "r"(barrier) : "memory");
    asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(pending) : "l"(token));
    asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 5, 6, p; }" : "=r"(isOver) : "r"(barrier) : "memory");
  }
  __syncthreads();
  if (rank() >= 64) {
    asm volatile("mbarrier.arrive_drop.shared.b64 _, [%0];" ::"r"(barrier) : "memory");
    return 0;
  }
  return mix(pending, isOver, passAround(in.u, 64, [=](int round) {
               asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(barrier) : "memory");
               waitForParity(barrier, round % 2);
             }));
}

__device__ uint64_t copyWithBarrier(const Inputs& in) {
  const unsigned barrier = newBarrier(192), to = sharedAddress(sharedCells + rank());
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(globalCell(in)) : "memory");
  asm volatile("cp.async.mbarrier.arrive.shared.b64 [%0];" ::"r"(barrier) : "memory");
  asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(barrier) : "memory");
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(barrier) : "memory");
  waitForParity(barrier, 0);
  const uint64_t seen = each(sharedCells[95 - rank()].words);
  __syncthreads();
  if (rank() == 0) asm volatile("mbarrier.inval.shared.b64 [%0];" ::"r"(barrier) : "memory");
  return seen;
}

// The flag passes through macros, a loop and functions.
#define ADD_FIRST(sum, term) asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(sum) : "r"(term))
__device__ __forceinline__ unsigned addNext(unsigned a, unsigned b) {
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
__device__ uint64_t wideSum(const Inputs& in) {
  unsigned sum[4] = {in.u, ~in.s, in.v, 0};
  const unsigned terms[4] = {in.v, in.s, in.u, 0};
  ADD_FIRST(sum[0], terms[0]);
#pragma unroll
  for (int word = 1; word < 4; ++word) sum[word] = addNext(sum[word], terms[word]);
  return each(sum);
}

__device__ uint64_t lastingRegisters(const Inputs& in) {
  unsigned a = in.u, b = in.v;
  {
    asm volatile("{ .reg.pred %top; .reg.b32 %t;");
  }
  asm volatile("setp.lt.u32 %top, %0, %1; mov.b32 %%t, %0;" ::"r"(a), "r"(b));
  asm volatile("@%top sub.u32 %0, %0, %%t;" : "+r"(b));
  asm volatile("}");
  asm volatile("{");
  asm volatile(".reg .b32 %top;");
  asm volatile("xor.b32 %top, %0, 0b101;" ::"r"(b));
  asm volatile("add.u32 %0, %0, %top; }" : "+r"(a));
  return mix(a, b);
}

__device__ uint64_t scopesAndVectors(const Inputs& in) {
  unsigned result;
  asm volatile(R"({
    .reg .b32 t<2>;
    .reg .v4 .b32 whole;
    .reg .b8 b0, b1, b2, b3;
    ld.global .v4 .b32 whole, [%1];
    mov.b32 t0, whole.y;
    { .reg .b32 t0; /* hides the other */ mov.b32 t0, 010; add.u32 t1, t0, whole.z; }
    mov.b32 {b0, b1, b2, b3}, t0;
    mov.b32 t0, {b3, b1, b2, b0};
    xor.b32 %0, t0, t1;
  })" : "=r"(result) : "l"(globalCell(in)) : "memory");
  return result;
}

__device__ uint64_t eachOperandOnce(const Inputs& in) {
  unsigned words[3] = {in.u, in.v, in.s}, a = in.u, b = in.v, sum;
  int next = 0;
  asm("mov.u32 %0, 7; add.u32 %0, %0, %0;" : "=r"(words[next++]));
  asm("mov.u32 %0, 1;" : "=r"(words[1]) : "r"(next++));
  // The inputs keep the values that they had at the start.
  asm("mov.u32 %0, %2; mov.u32 %1, %3;" : "=r"(a), "=r"(b) : "r"(b), "r"(a));
  asm("add.u32 %0, %1, %2;" : "=r"(sum) : "r"(in.s), "n"(1 << 4));
  return mix(each(words), next, a, b, sum);
}

#if __CUDA_ARCH__ >= 700
#define WITH_SIGN "s"
#define PREFETCH(bytes) ".L2::" #bytes "B"
#else
#define WITH_SIGN "u"
#define PREFETCH(bytes)
#endif
#define FIELD(to, from, start) asm("bfe." WITH_SIGN "32 %0, %1, " #start ", 5;" : "=r"(to) : "r"(from))
#define DEFINE_LOAD(name, Type, type, letter)                                       \
  __device__ Type name(const void* from) {                                          \
    Type value;                                                                     \
    asm volatile("ld.global" PREFETCH(128) "." #type " %0, [%1];" /* any width */ \
                 : "=" #letter(value)                                               \
                 : "l"(from)                                                        \
                 : "memory");                                                       \
    return value;                                                                   \
  }
DEFINE_LOAD(loadByte, int, s8, r)
DEFINE_LOAD(loadWide, unsigned long long, b64, l)
// The parameters have names that the translation uses too.
#define PRODUCT(hi, lo, x, mul)                               \
  asm("mul.hi.u32 %0, %1, %2;" : "=r"(hi) : "r"(x), "r"(mul)); \
  asm("mov.u32 %0, %%tid.x; mul.lo.u32 %0, %0, %1;" : "=r"(lo) : "r"(x))
#define AS_IT_IS(statement) statement

__device__ uint64_t spelledByMacros(const Inputs& in) {
  unsigned field, chosen, product, halves[2];
  PRODUCT(halves[1], halves[0], in.u, in.v);
  FIELD(field, in.u, 3);
  asm(  // The branches hold different instructions.
#ifdef NOT_DEFINED
      "min.u32 %0, %1, %2;"
#else
      "max.u32 %0, %1, %2;"
#endif
      : "=r"(chosen)
      : "r"(in.u), "r"(in.v));
  AS_IT_IS(asm("mul.hi.u32 %0, %1, %2;" : "=r"(product) : "r"(in.u), "r"(in.v)));
  AS_IT_IS(asm("mul.lo.u32 %0, %0, 3; not.b32 %0, %0;" : "+r"(product)));
  return mix(field, chosen, product, each(halves), loadByte(globalCell(in)), loadWide(globalCell(in)));
}

#ifdef NOT_DEFINED
#define POINTER "r"
#else
#define POINTER "l"
#endif
#define GIVES_FLOAT "=f"

__device__ uint64_t constraintsByMacros(const Inputs& in) {
  float bits;
  asm volatile("ld.global.b32 %0, [%1+4];" : GIVES_FLOAT(bits) : POINTER(globalCell(in)) : "memory");
  return bitsOf(bits);
}

struct Down {
  static constexpr char mode[] = ".rm";
};
struct Up {
  static constexpr char mode[] = ".rp";
};
template <class Rounding, int Shift>
__device__ uint64_t scaled(float a, float b, unsigned bits) {
  asm("add%1.f32 %0, %0, %2;" : "+f"(a) : "C"(Rounding::mode), "f"(b));
  asm("shl.b32 %0, %0, %1 + 1;" : "+r"(bits) : "n"(Shift));
  return mix(a, bits);
}

template <int Count>
__device__ uint64_t loadMatrices(unsigned row) {
  unsigned pairs[2];
  asm volatile("ldmatrix.sync.aligned.m8n8.x%3.shared.b16 {%0, %1}, [%2];" : "=r"(pairs[0]), "=r"(pairs[1]) : "r"(row), "n"(Count));
  return each(pairs);
}
