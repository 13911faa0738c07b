// run: --target rocm
int kind(cublasStatus_t status) {
  switch (status) {
    case CUBLAS_STATUS_SUCCESS: return 0;
  }
  switch (error) {
    case CUDA_ERROR_OUT_OF_MEMORY: return 1;
    case cudaErrorMemoryAllocation: return 2;  // finds
  }
}
