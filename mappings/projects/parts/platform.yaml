# The macros and marks of CUDA, whatever the target. platform.TARGET.yaml adds the target.
# docs/architecture.md says how lib/source uses them. A macro counts by its whole name.
version: 1

# Defined by nvcc or by CUDA's headers, and by nothing on the target.
cuda-macros: [__CUDACC__, __NVCC__, __CUDA__, __CUDA_ARCH__, __CUDACC_RTC__, CUDA_VERSION, CUDART_VERSION]

# What the target's compiler knows before it reads a file.
defines: [__linux__]
undefines: [__CUDA_ARCH__, __CUDA_ARCH_LIST__, __CUDACC__, __NVCC__, __CUDACC_RTC__, __CUDACC_RDC__,
  __CUDACC_VER_MAJOR__, __CUDACC_VER_MINOR__, __CUDACC_VER_BUILD__, __CUDA_ARCH_FEAT_SM90_ALL,
  __NVCOMPILER, _NVHPC_CUDA, CUDA_VERSION, CUDART_VERSION, CUDNN_VERSION, CUDNN_MAJOR,
  CUBLAS_VERSION, CUBLAS_VER_MAJOR, CUSPARSE_VERSION, CUSOLVER_VERSION, CUFFT_VERSION, CUB_VERSION,
  _WIN32, _WIN64, WIN32, WIN64, _MSC_VER, __APPLE__, __QNX__, __ANDROID__,
  __INTELLISENSE__, __CDT_PARSER__, __JETBRAINS_IDE__, __CLION_IDE__, __RESHARPER__]

# These may be built by the host's compiler, so the `device-defines` are unknown there.
host-sources: {is: [.c, .cc, .cpp, .cxx, .c++], of: extension, ignore-case: true}
# Only a GPU's compiler reads these.
device-sources: {is: [.cu, .cuh, .hip, .mu, .muh], of: extension, ignore-case: true}
# A build compiles these, unless another file includes them.
unit-extensions: [.cu, .cpp, .cc, .cxx, .c, .hip, .mu]

# A profile adds its own wrappers with `check-words`.
device-marks: [__global__, __device__]
host-marks: [__host__]

# A search folder that holds all the files of one of these lists is not the project's.
foreign-folders: [[crt/host_defines.h], [cuda/std/version], [hip/hip_version.h], [stdio.h, stdlib.h]]

# The compute capabilities at which code commonly draws a line.
capabilities: [500, 530, 600, 610, 700, 720, 750, 800, 860, 890, 900, 1000, 1200]
