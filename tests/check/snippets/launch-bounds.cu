// run: --target rocm
__global__ void __launch_bounds__(256, 4) a() {}  // finds
__global__ void __launch_bounds__(256) b() {}
__global__ void __launch_bounds__(max(64, 128)) c() {}
__global__ void __launch_bounds__(256, 1) d() {}
