// run: --target rocm
__global__ void sum(long* out) {
  register int total = 0;  // finds
  register long fixed asm("v1") = 0;
  printf("%"PRId64 "\n", *out);  // finds
  printf("%" PRId64 "\n", *out);
}
void risky() throw(int);  // finds
void safe() throw();
void raise(bool bad) {
  auto text = "long"s;
  if (bad) throw(1);
}
