struct float3;
namespace struct_word {
__global__ void kernel(double* out, struct float3 point) { out[0] = point.z; }
void run() { show("struct word", 1, kernel, make_float3(1, 2, 3)); }
}
