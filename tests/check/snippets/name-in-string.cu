// run: --target rocm
void* library = dlopen("libcublas.so.12", 0);  // finds
void* symbol = dlsym(library, "cudaMalloc");  // finds
const char* kernel = "#include <cuda_fp16.h>\n"  // finds
                     "__global__ void f() {}";
const char* portable = "__global__ void f(int* v) { v[threadIdx.x] = 1; }";
const char* message = "cudaMalloc failed";
const char* advice = "install libcuda.so.1 first";
void* other = dlsym(library, "my_function");
nvrtcProgram program;
const char* architecture = "--gpu-architecture=compute_80";  // finds
const char* options[] = {"-DTILE=16", "--std=c++17"};
