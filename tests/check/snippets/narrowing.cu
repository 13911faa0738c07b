// run: --target rocm
typedef unsigned int Count;
struct Size { int rows; float scale; };
template <int N>
__global__ void fill(float* out, const int columns, Size size, unsigned long long big, double real) {
  const int fixed = 3;
  Count count = 2;
  short little = 1;
  dim3 a{columns, 1};  // finds
  dim3 b = {count, fixed, N};
  dim3 c = dim3{size.rows / 2};  // finds
  dim3 d(columns, columns);
  int2 e = {threadIdx.x, 0};
  uint2 f = {threadIdx.x + columns, (unsigned)columns};
  float2 g = {size.scale * 2, out[0]};
  float2 h = {size.scale * 0.5, 1.0};
  float i[] = {1, 2.0, real};  // finds
  int j[2] = {little, columns - 1};
  int k[2] = {0, big};  // finds
  float* l[] = {out, out + columns};
  long m{count};
  unsigned masked[] = {columns + 0xffffffff};
  unsigned wide[] = {columns + 4294967295};  // finds
  int n[] = {1.5};  // finds
  int2 o[] = {e, e};
  unsigned char p[] = {255, sizeof(big)};
  unsigned q[] = {0, -1};  // finds
  int r[][2] = {{0, 1}, {0x7fffffff, 0xffffffff}};  // finds
  char s[] = {0x7f, -128, 'a', 0x80};  // finds
  unsigned t[] = {0xffffffff, -1u, ~0u, -0};
  long long u[] = {0xffffffff, -1, ~0};
  std::vector<int> v{big};  // finds
  std::vector<long> w{columns};
}
