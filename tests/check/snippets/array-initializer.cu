// run: --target rocm
#define SIZE 4
template <typename T, int N>
void fill(cudaStream_t stream, int count) {
  const int fixed = 3;
  int a[count] = {0};  // finds
  int empty[count] = {};  // finds
  int b[count];
  int c[fixed] = {0};
  int d[N] = {0};
  int e[SIZE] = {0};
}
