// run: --target rocm
void update() {
  cudaGraphExecUpdate(executable, graph, &information);  // finds
  cudaGraphExecUpdate(executable, graph, &node, &result);
}
void convolve(cudaGraphEdgeData* data) {
  cudnnConvolutionForward(h, &one, x, in, w, weights, c, algo, space, 0, &zero, y, out);  // finds
  cusparseSpSM_solve(h, opA, opB, &one, a, b, c, type, algorithm, description);  // finds
  cudaStreamUpdateCaptureDependencies(stream, nodes, data, 1);  // finds
  cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, 1);
  cudaStreamUpdateCaptureDependencies(stream, nodes, 1, flags);
}
