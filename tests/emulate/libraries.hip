// hipCUB and rocThrust, from their real headers.
#include <algorithm>
#include <numeric>
#include <vector>

#include <hipcub/block/block_scan.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include "expect.h"

__global__ void collectives() {
  using Reduce = hipcub::WarpReduce<int>;
  using Scan = hipcub::BlockScan<int, 128>;
  __shared__ Reduce::TempStorage forReduce[128 / LANES];
  __shared__ Scan::TempStorage forScan;
  const int thread = threadIdx.x;
  const int count = Reduce(forReduce[thread / LANES]).Sum(1);
  if (thread % LANES == 0) EXPECT(count == LANES);
  int before;
  auto prefix = [](int total) { return total + 1000; };
  Scan(forScan).ExclusiveSum(thread + 1, before, prefix);
  EXPECT(before == 128 * 129 / 2 + 1000 + thread * (thread + 1) / 2);
}

int main() {
  collectives<<<1, 128>>>();

  std::vector<int> wanted(20000);
  for (size_t at = 0; at < wanted.size(); ++at) wanted[at] = at * 7919 % 1009 - 500;
  thrust::device_vector<int> values(wanted.begin(), wanted.end());
  EXPECT(thrust::reduce(values.begin(), values.end()) == std::reduce(wanted.begin(), wanted.end()));
  thrust::sort(values.begin(), values.end());
  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  std::sort(wanted.begin(), wanted.end());
  std::partial_sum(wanted.begin(), wanted.end(), wanted.begin());
  std::vector<int> got(wanted.size());
  thrust::copy(values.begin(), values.end(), got.begin());
  EXPECT(got == wanted);
  return finish();
}
