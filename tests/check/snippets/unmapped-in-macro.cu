// run: --target rocm --project own_table.yaml
#define RELEASE(p) cudaFree(p)  // finds
#define TAKE(p) cudaMalloc(&p, 1)
