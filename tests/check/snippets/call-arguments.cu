// run: --target rocm
void update() {
  cudaGraphExecUpdate(executable, graph, &information);  // finds
  cudaGraphExecUpdate(executable, graph, &node, &result);
}
__device__ void read(cudaSurfaceObject_t surface, cudaTextureObject_t texture, float value) {
  bool resident;
  value = surf2Dread<float>(surface, 0, 0, cudaBoundaryModeClamp);  // finds
  value = surf2Dread<float>(surface, 0, 0, cudaBoundaryModeTrap);
  surf2Dread<float>(&value, surface, 0, 0);
  value = tex2D<float>(texture, 0, 0, &resident);  // finds
  tex2D(&value, texture, 0, 0);
}
void convolve(cudaGraphEdgeData* data) {
  cudnnConvolutionForward(h, &one, x, in, w, weights, c, algo, space, 0, &zero, y, out);  // finds
  cusparseSpSM_solve(h, opA, opB, &one, a, b, c, type, algorithm, description);  // finds
  cudaStreamUpdateCaptureDependencies(stream, nodes, data, 1);  // finds
  cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, 1);
  cudaStreamUpdateCaptureDependencies(stream, nodes, 1, flags);
}
