// run: --target rocm
void first() {
  uint3 threads = make_uint3(8, 8, 1);
  kernel<<<1, threads>>>();  // finds
}
void second() {
  dim3 threads(8, 8);
  kernel<<<1, threads>>>();
}
