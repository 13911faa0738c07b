// run: --target rocm
// run: --target rocm --project own_table.yaml
__device__ void vote(int p, int* out) {
  unsigned a = __ballot_sync(0xffffffff, p);  // finds
  const uint32_t b = __activemask();  // finds
  int count = __popc(__ballot(p));  // finds
  auto c = static_cast<unsigned int>(__ballot(p));  // finds
  auto d = (int)__ballot(p);  // finds
  a = __ballot(p);  // finds
  out[0] = __ballot(p);  // finds
  unsigned long long e = __ballot(p);
  unsigned long int f = __ballot(p);
  auto g = __ballot(p);
  e = __ballot(p);
  count = __popcll(__ballot(p));
  int any = __ballot(p) != 0;
  if (__ballot(p)) return;
#ifdef __HIP_PLATFORM_AMD__
  uint64_t
#else
  uint32_t
#endif
      chosen = __ballot(p);
}
