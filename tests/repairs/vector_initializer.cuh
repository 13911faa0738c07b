namespace vector_initializer {
struct Ray { float3 from; int depth; };
__constant__ int2 steps[] = {1, 2, 3, 4, 5};
__global__ void kernel(double* out, float value) {
  const float4 single{fabsf(value)};
  const float3 two = {value, value};
  const float3 named = {.x = 1, .z = value};
  const Ray ray = {1, 2, 3, 4};
  float3 assigned;
  assigned = {value, 1};
  out[0] = single.x + 10 * single.w;
  out[1] = two.y + 10 * two.z;
  out[2] = named.z + 10 * named.y;
  out[3] = ray.from.z + 10 * ray.depth;
  out[4] = steps[2].x + 10 * steps[2].y + 100 * steps[1].x;
  out[5] = assigned.y + 10 * assigned.z + float3{value, 2}.y;
}
void run() { show("vector initializer", 6, kernel, 7.0f); }
}
