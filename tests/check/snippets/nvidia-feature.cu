// run: --target musa
__global__ void __cluster_dims__(2, 1, 1) multiply() {  // finds
  wmma::mma_sync(c, a, b, c);  // finds
  tile.mma_sync();
}
void fill_fragment(int value);
void use() { fill_fragment(1); }
