// run: --target rocm
__global__ void choose(int* out) {
  switch (*out) {
    case 0:
      int half = 21;  // finds
      break;
    default:
      break;
  }
  switch (*out) {
    case 0: {
      int inner = 1;
    }
    case 1:
      int later;
      later = 2;
      static const int kept = 3;
      for (int i = 0; i < 2; ++i) ++*out;
    case 2:
      int last = 4;
  }
  switch (*out) {
    case 0:
#ifdef ONE
      int only = 1;
#else
    case 1:
#endif
      break;
  }
}
