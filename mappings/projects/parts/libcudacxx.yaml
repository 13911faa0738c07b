# The headers that supply libcu++, which are plain C++ and serve every target. docs/compat.md
# explains the keys. An include becomes that of the nearest standard header.
version: 1
items:
  - file: hipify_compat_copy.h
  - file: hipify_compat_phases.h

  - file: hipify_compat_libcu.h
    qualified: [cuda::thread_scope, cuda::thread_scope_system, cuda::thread_scope_device,
      cuda::thread_scope_block, cuda::thread_scope_thread, cuda::aligned_size_t]
    includes:
      cuda/std/cassert: cassert
      cuda/std/cfloat: cfloat
      cuda/std/chrono: chrono
      cuda/std/climits: climits
      cuda/std/cmath: cmath
      cuda/std/complex: complex
      cuda/std/concepts: concepts
      cuda/std/cstddef: cstddef
      cuda/std/cstdint: cstdint
      cuda/std/cstdlib: cstdlib
      cuda/std/initializer_list: initializer_list
      cuda/std/iterator: iterator
      cuda/std/ratio: ratio

  - file: hipify_compat_std.h
    qualified: [cuda::minimum, cuda::maximum, cuda::proclaim_return_type, cuda::ceil_div,
      cuda::round_up, cuda::round_down]
    includes:
      cuda/cmath: cmath
      cuda/functional: functional
      cuda/std/algorithm: algorithm
      cuda/std/bit: cstdint
      cuda/std/cstring: cstring
      cuda/std/functional: functional
      cuda/std/limits: limits
      cuda/std/memory: memory
      cuda/std/numeric: numeric
      cuda/std/type_traits: type_traits

  # Any mention of `cuda::std` brings these: an alias may hide which of its names are used.
  - file: hipify_compat_containers.h
    qualified: [cuda::std]
    includes:
      cuda/std/array: array
      cuda/std/optional: utility
      cuda/std/span: cstddef
      cuda/std/tuple: tuple
      cuda/std/utility: utility

  - file: hipify_compat_atomic.h
    qualified: [cuda::atomic, cuda::atomic_ref, cuda::atomic_thread_fence, cuda::memory_order,
      cuda::memory_order_relaxed, cuda::memory_order_acquire, cuda::memory_order_release,
      cuda::memory_order_acq_rel, cuda::memory_order_seq_cst, cuda::std::atomic,
      cuda::std::atomic_ref, cuda::std::atomic_flag, cuda::std::atomic_thread_fence]
    includes:
      cuda/atomic: atomic
      cuda/std/atomic: atomic

  - file: hipify_compat_barrier.h
    qualified: [cuda::barrier, cuda::latch, cuda::counting_semaphore, cuda::binary_semaphore]
    includes:
      cuda/latch: atomic
      cuda/semaphore: atomic
      cuda/std/barrier: atomic
      cuda/std/latch: atomic
      cuda/std/semaphore: atomic

  - file: hipify_compat_pipeline.h
    qualified: [cuda::memcpy_async, cuda::pipeline, cuda::make_pipeline, cuda::pipeline_role,
      cuda::pipeline_shared_state]
    includes:
      cuda/barrier: atomic
      cuda/pipeline: atomic
