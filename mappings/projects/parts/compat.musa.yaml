# What the headers of lib/headers/ supply for MUSA: those that are plain C++.
version: 1
items:
  - pass: inline-ptx
    advice: which Moore Threads GPUs cannot run; write it in C++ or add a branch for MUSA
    memory-barrier: hipify_ptx::barrier()
    built-in: plain

  - use: device-limits
  - pass: compat
    headers:
      - use: libcudacxx
      - use: ptx-headers
    differences:
      - names: [nvcuda]
        only-with: [wmma]
        check: unsupported-name
        message: holds NVIDIA's tensor cores; MUSA's are in mtmusa::wmma, with other fragment shapes
      - names: [this_cluster, cluster_group, __cluster_dims__]
        check: unsupported-name
        message: uses NVIDIA's thread block clusters; share data between blocks through global memory
