// The checkout has its own: cudaFree stays.
