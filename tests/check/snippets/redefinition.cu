// run: --target rocm
float2 operator*(float2 a, float2 b) { return a; }  // finds
void operator+=(int3& a, const int3& b);
inline void operator+=(int3& a, const int3& b) {}  // finds
inline float2 operator*(float2 a, float b) { return a; }
inline float2 operator+(float2 a, float2 b) { return a; }
inline Point operator/(Point a, Point b) { return a; }
struct Matrix { float4 operator*(float4 v) { return v; } };
__device__ float atomicMax(float* p, float v) { return v; }  // finds
__device__ char atomicMax(char* p, char v) { return atomicMax(p, v); }
__device__ std::uint64_t atomicOr(std::uint64_t* p, std::uint64_t v) { return v; }  // finds
__device__ unsigned long atomicAdd(unsigned long int* p, unsigned long v) { return v; }  // finds
__device__ long atomicAdd(long* p, long v) { return v; }
namespace own { __device__ float atomicMin(float* p, float v) { return v; } }
inline float3 operator/(float3 a, float3 b) { return a; }
