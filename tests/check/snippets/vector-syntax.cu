// run: --target rocm --rocm-version 6.4
__device__ unsigned flat(int base, uint3 index) { return index.x; }
__device__ unsigned count(dim3 size) { return size.x; }
__constant__ int2 steps[] = {1, 2, 3, 4};  // finds
const uint2 seeds[] = {0xf3bcc908lu, 0x6a09e667lu};  // finds
const int2 pairs[2][1] = {{{1, 2}}, {make_int2(3, 4)}};
__global__ void use(float4* out, float2 pair, float value, dim3 size) {
  float3 named = {.x = value};  // finds
  float3 padded = {1, 2};
  float4 zeros[2] = {0};  // finds
  float4 empty[2] = {}, copies[2] = {out[0], out[1]}, *pointers[2] = {0};
  float2 copy = {pair};
  out[0] = {value};  // finds
  out[1] = {value, 0, 0, 0};
  out = {0};
  auto [x, y] = pair;  // finds
  auto& [first, second] = copies;
  uint3 mine = threadIdx;  // finds
  dim3 block = blockDim;
  uint3 whole = size;  // finds
  size = make_uint3(1, 2, 3);  // finds
  flat(count(blockDim), threadIdx);  // finds
}
