// run: --target rocm
struct Material { uint64_t albedo; cudaTextureObject_t normals; };
__global__ void shade(Material m, float* out) {
  out[0] = tex2D<float>(m.albedo, 0.5f, 0.5f);  // finds
  out[1] = tex2D<float>(m.normals, 0.5f, 0.5f);
}
void attach(Material& m, cudaTextureObject_t texture, CUdeviceptr base, CUdeviceptr* all, size_t size) {
  m.albedo = texture;  // finds
  m.normals = texture;
  CUdeviceptr next = base + size;  // finds
  CUdeviceptr none = 0;
  CUdeviceptr from = size;  // finds
  char* bytes = (char*)base + size;
  cuMemAlloc(all + 1, size);
  all[1] += size;  // finds
}
