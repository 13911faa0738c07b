// run: --target rocm
// run: --target rocm --project own_table.yaml
bool fast(cudaDeviceProp p) {
  printf("%d.%d", p.major, p.minor);
  if (p.major >= 8) return true;  // finds
  return p.major * 10 + p.minor > 70;  // finds
}
bool newer(int major) { return major > 2; }
