# What kernels may do on NVIDIA's GPUs and on no target's, as passes that report it.
version: 1
items:
  - pass: device-launches
  - pass: lockstep-waits
    only-with: ['cuda::', cuda/barrier, cuda/pipeline, awbarrier, __mbarrier_]
    members: [wait, wait_parity, arrive_and_wait, try_wait, try_wait_for, try_wait_parity,
      try_wait_parity_for, producer_acquire, consumer_wait, consumer_wait_for]
    functions: [__mbarrier_test_wait, __mbarrier_test_wait_parity, __mbarrier_try_wait,
      __mbarrier_try_wait_parity]
    # An object whose declaration holds one of these waits for no other thread.
    unless-declared-with: [thread_scope_thread, make_pipeline(), experimental::pipeline]
    # Threads that contend for a lock wait for each other wherever the call stands.
    locks: [acquire]
    locks-only-with: [semaphore]
    # A word that holds one of these, in any letter case, differs from thread to thread.
    thread-words: [threadidx, thread_idx, thread_id, threadid, thread_index, thread_rank, tid, lane,
      warp_id, warpid, warp_group, meta_group_rank, producer, consumer]
