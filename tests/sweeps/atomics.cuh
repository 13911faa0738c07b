// Each thread has a cell of its own in global memory and one in shared memory.
__device__ double2 globalCells[kCount];

template <class T, class Update>
__device__ uint64_t onCells(int number, T first, Update update) {
  __shared__ double2 sharedCells[96];
  T* global = reinterpret_cast<T*>(&globalCells[number]) + number % 2;
  T* shared = reinterpret_cast<T*>(&sharedCells[number % 96]) + number % 2;
  *global = *shared = first;
  const T oldGlobal = update(global), oldShared = update(shared);
  return mix(oldGlobal, *global, oldShared, *shared);
}
#define ON_CELL(first, call) onCells(number, first, [&](auto* cell) { return call; })

// All threads of a block update one cell, in an order that does not matter.
template <class T, class Update>
__device__ T onOneCell(T first, Update update) {
  __shared__ T cell;
  if (threadIdx.x + threadIdx.y == 0) cell = first;
  __syncthreads();
  update(&cell);
  __syncthreads();
  return cell;
}
#define TOGETHER(first, call) onOneCell(first, [&](auto* cell) { call; })

// On NVIDIA GPUs, adding floats in global memory flushes denormals.
__device__ bool isSmall(float value) { return value != 0 && fabsf(value) < 0x1p-100f; }
