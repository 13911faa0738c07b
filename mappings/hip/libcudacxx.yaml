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
      cuda/atomic: ~
      cuda/barrier: ~
      cuda/bit: ~
      cuda/cmath: ~
      cuda/functional: ~
      cuda/latch: ~
      cuda/mdspan: ~
      cuda/memory: ~
      cuda/memory_resource: ~
      cuda/numeric: ~
      cuda/pipeline: ~
      cuda/semaphore: ~
      cuda/type_traits: ~
      cuda/utility: ~
      cuda/version: ~
      cuda/warp: ~
    missing: [
      NV_DISPATCH_TARGET, NV_IF_ELSE_TARGET, NV_IF_TARGET, cuda::aligned_size_t,
      cuda::atomic, cuda::atomic_ref, cuda::barrier, cuda::binary_semaphore,
      cuda::counting_semaphore, cuda::latch, cuda::make_pipeline, cuda::memcpy_async,
      cuda::pipeline, cuda::pipeline_role, cuda::pipeline_shared_state, cuda::proclaim_return_type,
      cuda::std, cuda::thread_scope, cuda::thread_scope_block, cuda::thread_scope_device,
      cuda::thread_scope_system, cuda::thread_scope_thread, nvstd::function]
  - note: "it only steers NVIDIA's cache; use a plain pointer, or leave the call out"
    headers:
      cuda/annotated_ptr: ~
      cuda/discard_memory: ~
    missing: [
      cuda::access_property, cuda::annotated_ptr, cuda::apply_access_property,
      cuda::associate_access_property, cuda::discard_memory]
  - note: "it stands for instructions of NVIDIA's; for bulk copies, use cuda::memcpy_async"
    headers:
      cuda/ptx: ~
      cuda/work_stealing: ~
    missing: [
      cuda::device::barrier_arrive_tx, cuda::device::barrier_expect_tx, cuda::device::experimental,
      cuda::device::memcpy_async_tx, cuda::ptx]
  - note: "pass the stream itself"
    headers:
      cuda/stream_ref: ~
    missing: [cuda::stream_ref]
  - note: "Thrust has iterators of the same names"
    headers:
      cuda/iterator: ~
  - note: "write it out with the standard library"
    missing: [
      cuda::fast_mod_div, cuda::get_device_address, cuda::ilog10, cuda::ilog2, cuda::ipow,
      cuda::is_power_of_two, cuda::isqrt, cuda::next_power_of_two, cuda::prev_power_of_two,
      cuda::proclaim_copyable_arguments, cuda::uabs]
