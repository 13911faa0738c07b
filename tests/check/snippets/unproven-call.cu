// run: --target rocm --rocm-version 6.4
void contract(cudaStream_t queue) {
  cutensorCreate(&handle);  // finds
  cutensorCreate(&other);
#ifdef TWICE
  cutensorCreate(&third);  // finds
#endif
  cub::DeviceReduce::ArgMax(space, bytes, in, out, count, queue);
  cub::DeviceReduce::ArgMax(space, bytes, in, largest, place, count);  // finds
  thrust::inclusive_scan(thrust::cuda::par.on(queue), first, last, out, add);
  thrust::inclusive_scan(first, last, out, add);
  thrust::inclusive_scan(first, last, out, 7, add);  // finds
}
__device__ void scan(cub::BlockScan<int, 64>& block) {
  block.InclusiveScan(in, out, add, total);
  block.InclusiveScan(in, out, 7, add, total);  // finds
}
