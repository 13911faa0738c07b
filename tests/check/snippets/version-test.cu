// run: --target rocm
// run: --target rocm --project own_table.yaml
#if CUDA_VERSION >= 11020  // finds
#endif
#if defined(USE_ROCM)
#elif CUDA_VERSION >= 11020
#endif
#if MY_VERSION >= 2
#endif
