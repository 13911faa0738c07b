// run: --target rocm
// run: --target rocm --project own_table.yaml
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600  // finds
#endif
#if defined(__HIP_PLATFORM_AMD__) || __CUDA_ARCH__ >= 600
#endif
#if 0
#if __CUDA_ARCH__ >= 600
#endif
#endif
