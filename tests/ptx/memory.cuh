// Memory for the sweeps of PTX. A block has 96 threads.
#pragma once

struct alignas(16) Cell {
  unsigned words[4];
};
__device__ Cell globalCells[kCount];
__shared__ Cell sharedCells[96];

__device__ int rank() { return threadIdx.y * blockDim.x + threadIdx.x; }
__device__ unsigned sharedAddress(const void* pointer) { return __cvta_generic_to_shared(pointer); }

// Each thread has a cell in global memory and one in shared memory.
__device__ Cell* globalCell(const Inputs& in) {
  return &(globalCells[in.number] = {{in.u, in.raw(1), in.hp, in.bp}});
}
__device__ unsigned sharedCell(const Inputs& in) {
  return sharedAddress(&(sharedCells[rank()] = {{in.u, in.raw(2), in.hp, in.bp}}));
}
__device__ uint64_t bothCells(const Inputs& in) {
  return mix(each(globalCells[in.number].words), each(sharedCells[rank()].words));
}

// Gives the address of the cell of another lane of the warp, in no simple order.
__device__ unsigned fillRows(const Inputs& in) {
  for (int word = 0; word < 4; ++word) sharedCells[rank()].words[word] = in.raw(word);
  __syncthreads();
  return sharedAddress(&sharedCells[rank() / 32 * 32 + (in.lane * 13 + in.step) % 32]);
}
__device__ uint64_t readRow() {
  __syncthreads();
  return each(sharedCells[rank()].words);
}

// `count` arrivals end a phase.
__device__ unsigned newBarrier(unsigned count) {
  __shared__ unsigned long long barrier;
  if (rank() == 0) asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(sharedAddress(&barrier)), "r"(count) : "memory");
  __syncthreads();
  return sharedAddress(&barrier);
}

__device__ void waitForParity(unsigned barrier, unsigned parity) {
  asm volatile(
      "{\n"
      "  .reg .pred done;\n"
      "WAIT:  // A comment; with a semicolon.\n"
      "  mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
      "  @done bra.uni DONE;\n"
      "  bra WAIT;\n"
      "DONE:\n"
      "}" ::"r"(barrier), "r"(parity)
      : "memory");
}

// Each thread passes a number to one of another warp, in several rounds with `meet` between.
template <class Meet>
__device__ unsigned passAround(unsigned value, int threads, Meet meet) {
  for (int round = 0; round < 3; ++round) {
    sharedCells[rank()].words[round] = value;
    meet(round);
    value = value * 3 + sharedCells[(rank() + 33) % threads].words[round];
  }
  return value;
}
