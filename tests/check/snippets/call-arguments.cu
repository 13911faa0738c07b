// run: --target rocm
void update() {
  cudaGraphExecUpdate(executable, graph, &information);  // finds
  cudaGraphExecUpdate(executable, graph, &node, &result);
}
