version: 1
target: rocm
library: libcudacxx
title: libcu++ (no counterpart)
groups:
  - note: "ROCm 6 has no libcu++; use the standard library, HIP atomics and __syncthreads()"
    headers:
      cuda/std/*: ~
      nv/target: ~
      nvfunctional: ~
      cuda/annotated_ptr: ~
      cuda/atomic: ~
      cuda/barrier: ~
      cuda/bit: ~
      cuda/cmath: ~
      cuda/discard_memory: ~
      cuda/functional: ~
      cuda/iterator: ~
      cuda/latch: ~
      cuda/mdspan: ~
      cuda/memory: ~
      cuda/memory_resource: ~
      cuda/numeric: ~
      cuda/pipeline: ~
      cuda/ptx: ~
      cuda/semaphore: ~
      cuda/stream_ref: ~
      cuda/type_traits: ~
      cuda/utility: ~
      cuda/version: ~
      cuda/warp: ~
      cuda/work_stealing: ~
    missing: [
      NV_DISPATCH_TARGET, NV_IF_ELSE_TARGET, NV_IF_TARGET, cuda::aligned_size_t,
      cuda::annotated_ptr, cuda::atomic, cuda::atomic_ref, cuda::barrier, cuda::binary_semaphore,
      cuda::counting_semaphore, cuda::latch, cuda::make_pipeline, cuda::memcpy_async,
      cuda::pipeline, cuda::pipeline_role, cuda::pipeline_shared_state, cuda::proclaim_return_type,
      cuda::ptx, cuda::std, cuda::thread_scope, cuda::thread_scope_block, cuda::thread_scope_device,
      cuda::thread_scope_system, cuda::thread_scope_thread, nvstd::function]
