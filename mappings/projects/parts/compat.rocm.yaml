# What HIP lacks and the headers of lib/headers/ supply. docs/compat.md explains the keys.
version: 1
items:
  - pass: inline-ptx
    advice: which AMD GPUs cannot run; write it in C++ or add a branch for HIP
    registers:
      laneid: hipify_compat::lane_id()
      lanemask_eq: hipify_compat::lanemask_eq()
      lanemask_lt: hipify_compat::lanemask_lt()
      lanemask_le: hipify_compat::lanemask_le()
      lanemask_gt: hipify_compat::lanemask_gt()
      lanemask_ge: hipify_compat::lanemask_ge()
    # An opcode's pattern, and the C++ for it: \N is a group of the pattern, {N} an operand.
    instructions:
      'mov\.[usb]32': '{0} = {1}'
      'bfe\.([us](?:32|64))': '{0} = hipify_ptx::bfe<hipify_ptx::\1>({1}, {2}, {3})'
      'bfi\.(b32|b64)': '{0} = hipify_ptx::bfi<hipify_ptx::\1>({1}, {2}, {3}, {4})'
      'bfind\.([us](?:32|64))': '{0} = hipify_ptx::bfind<hipify_ptx::\1>({1})'
      'lop3\.b32': '{0} = hipify_ptx::lop3({1}, {2}, {3}, {4})'
      'prmt\.b32': '{0} = hipify_ptx::prmt({1}, {2}, {3})'
      'vabsdiff4\.u32\.u32\.u32\.add': '{0} = __vsadu4({1}, {2}) + {3}'
      'ld\.(relaxed|acquire)\.(cta|gpu|sys)(?:\.global)?\.([usb](?:8|16|32|64))':
        '{0} = hipify_ptx::ld<hipify_ptx::\3, hipify_ptx::\1, hipify_ptx::\2>({1})'
      'st\.(relaxed|release)\.(cta|gpu|sys)(?:\.global)?\.([usb](?:8|16|32|64))':
        'hipify_ptx::st<hipify_ptx::\3, hipify_ptx::\1, hipify_ptx::\2>({0}, {1})'
      'ld(?:\.global)?(?:\.ca|\.cs|\.lu|\.nc)?\.([usb](?:8|16|32|64)|f32)':
        '{0} = *(const hipify_ptx::\1*){1}'
      'ld(?:\.global)?\.(cg|cv)\.([usb](?:8|16|32|64)|f32)': '{0} = __ld\1((const hipify_ptx::\2*){1})'
      'ld\.volatile(?:\.global)?\.([usb](?:8|16|32|64)|f32)': '{0} = *(volatile hipify_ptx::\1*){1}'
      'st(?:\.global)?\.(wb|cg|cs|wt)\.([usb](?:8|16|32|64)|f32)': '__st\1((hipify_ptx::\2*){0}, {1})'
      'st\.volatile(?:\.global)?\.([usb](?:8|16|32|64)|f32)': '*(volatile hipify_ptx::\1*){0} = {1}'
      'mul\.hi\.u32': '{0} = __umulhi({1}, {2})'
      'mul\.wide\.([us])32':
        '{0} = hipify_ptx::\164(hipify_ptx::\132({1})) * hipify_ptx::\132({2})'
      'shf\.([lr])\.wrap\.b32': '{0} = __funnelshift_\1({1}, {2}, {3})'
      'activemask\.b32': '{0} = __activemask()'
      'ex2\.approx(?:\.ftz)?\.f32': '{0} = exp2f({1})'
      'lg2\.approx(?:\.ftz)?\.f32': '{0} = log2f({1})'
      'rcp\.approx(?:\.ftz)?\.f32': '{0} = 1.0f / {1}'
      '(sqrt|rsqrt|sin|cos|tanh)\.approx(?:\.ftz)?\.f32': '{0} = \1f({1})'
      'membar\.cta': __threadfence_block()
      'membar\.gl': __threadfence()
      'membar\.sys': __threadfence_system()
      'nanosleep\.u32': '__nanosleep({0})'
      trap: __trap()

  - pass: member-calls
    types: &group-types [thread_group, thread_block, thread_block_tile, grid_group, coalesced_group]
    makers: &group-makers [this_thread_block, this_grid, tiled_partition, coalesced_threads,
      labeled_partition, binary_partition]
    # What replaces the text from the object to the opening parenthesis.
    members:
      num_threads: '{object}.size('
      dim_threads: hipify_groups::dim_threads({object}
      dim_blocks: hipify_groups::dim_blocks({object}
      num_blocks: hipify_groups::num_blocks({object}
      block_index: hipify_groups::block_index({object}
      block_rank: hipify_groups::block_rank({object}

  # HIP's groups shuffle only numbers, so these are replaced where other types are about.
  - pass: member-calls
    types: *group-types
    makers: *group-makers
    only-with: [char2, char4, short2, short4, int2, int3, int4, long2, float2, float3, float4, double2,
      half, bfloat16, Complex, 'complex<']
    members:
      shfl: 'hipify_groups::shfl({object}, '
      shfl_up: 'hipify_groups::shfl_up({object}, '
      shfl_down: 'hipify_groups::shfl_down({object}, '
      shfl_xor: 'hipify_groups::shfl_xor({object}, '

  - pass: compat
    # A directive that shows the code after it to be written for HIP.
    target-code: '__HIP|USE_HIP|ROCM|<hip/'
    # With the renamed names, these pick the files that are searched for `signs`.
    keywords: [tiled_partition, thread_block_tile, '%lane', activemask.b32, AttrWarpSize, ATTRIBUTE_WARP_SIZE, cub::Warp]
    warp-size:
      name: warpSize
      constant: hipify_warp_size
      # A token that shows the project to count on warps of 32 lanes.
      signs: '__(shfl(_up|_down|_xor)?|ballot|any|all|uni)(_sync)?|__(match|reduce)_\w+_sync|__activemask|tiled_partition|thread_block_tile|coalesced_threads|hipify_compat|".*(%laneid|%lanemask_|activemask\.b32).*'
      host-queries: [cudaDevAttrWarpSize, CU_DEVICE_ATTRIBUTE_WARP_SIZE]
      whole-wavefront: [WarpReduce, WarpScan, WarpLoad, WarpStore, WarpExchange, WarpMergeSort]
    headers:
      - file: hipify_compat_warp.h
        note: which treats a 64-lane wavefront as two warps of 32 lanes
        names: [hipify_compat, hipify_warp_size]
        renames:
          __syncwarp: hipify_syncwarp
          __activemask: hipify_activemask
          __ballot_sync: hipify_ballot_sync
          __any_sync: hipify_any_sync
          __all_sync: hipify_all_sync
          __uni_sync: hipify_uni_sync
          __shfl_sync: hipify_shfl_sync
          __shfl_up_sync: hipify_shfl_up_sync
          __shfl_down_sync: hipify_shfl_down_sync
          __shfl_xor_sync: hipify_shfl_xor_sync
          __match_any_sync: hipify_match_any_sync
          __match_all_sync: hipify_match_all_sync
          __reduce_add_sync: hipify_reduce_add_sync
          __reduce_min_sync: hipify_reduce_min_sync
          __reduce_max_sync: hipify_reduce_max_sync
          __reduce_and_sync: hipify_reduce_and_sync
          __reduce_or_sync: hipify_reduce_or_sync
          __reduce_xor_sync: hipify_reduce_xor_sync
          __ballot: hipify_ballot
          __any: hipify_any
          __all: hipify_all
          __shfl: hipify_shfl
          __shfl_up: hipify_shfl_up
          __shfl_down: hipify_shfl_down
          __shfl_xor: hipify_shfl_xor
      - file: hipify_compat_groups.h
        needs: hipify_compat_warp.h
        in-namespace: true
        names: [hipify_groups]
        overloads: [labeled_partition, invoke_one]
        only-with: [cooperative_groups, 'cg::']
        renames:
          coalesced_threads: hipify_coalesced_threads
          binary_partition: hipify_binary_partition
        includes:
          cooperative_groups/reduce.h: hip/hip_cooperative_groups.h
          cooperative_groups/scan.h: hip/hip_cooperative_groups.h
          cooperative_groups/memcpy_async.h: hip/hip_cooperative_groups.h
      - file: hipify_compat_integer.h
        calls: [umin, umax, llmin, llmax, ullmin, ullmax]
        names: [__dp4a, __dp2a_lo, __dp2a_hi, __vabs2, __vabs4, __vabsss2, __vabsss4, __vneg2,
          __vneg4, __vnegss2, __vnegss4, __vadd2, __vadd4, __vaddss2, __vaddss4, __vaddus2,
          __vaddus4, __vsub2, __vsub4, __vsubss2, __vsubss4, __vsubus2, __vsubus4, __vhaddu2,
          __vhaddu4, __vcmpeq2, __vcmpeq4, __vcmpne2, __vcmpne4, __vseteq2, __vseteq4, __vsetne2,
          __vsetne4, __vabsdiffs2, __vabsdiffs4, __vabsdiffu2, __vabsdiffu4, __vavgs2, __vavgs4,
          __vavgu2, __vavgu4, __vmaxs2, __vmaxs4, __vmaxu2, __vmaxu4, __vmins2, __vmins4, __vminu2,
          __vminu4, __vsads2, __vsads4, __vsadu2, __vsadu4, __vcmpges2, __vcmpges4, __vcmpgeu2,
          __vcmpgeu4, __vcmpgts2, __vcmpgts4, __vcmpgtu2, __vcmpgtu4, __vcmples2, __vcmples4,
          __vcmpleu2, __vcmpleu4, __vcmplts2, __vcmplts4, __vcmpltu2, __vcmpltu4, __vsetges2,
          __vsetges4, __vsetgeu2, __vsetgeu4, __vsetgts2, __vsetgts4, __vsetgtu2, __vsetgtu4,
          __vsetles2, __vsetles4, __vsetleu2, __vsetleu4, __vsetlts2, __vsetlts4, __vsetltu2,
          __vsetltu4]
      - file: hipify_compat_rounding.h
        names: [__fadd_rd, __fadd_ru, __fadd_rz, __fsub_rd, __fsub_ru, __fsub_rz, __fmul_rd,
          __fmul_ru, __fmul_rz, __fdiv_rd, __fdiv_ru, __fdiv_rz, __frcp_rd, __frcp_ru, __frcp_rz,
          __fsqrt_rd, __fsqrt_ru, __fsqrt_rz, __dadd_rd, __dadd_ru, __dadd_rz, __dsub_rd, __dsub_ru,
          __dsub_rz, __dmul_rd, __dmul_ru, __dmul_rz, __ddiv_rd, __ddiv_ru, __ddiv_rz, __drcp_rd,
          __drcp_ru, __drcp_rz, __dsqrt_rd, __dsqrt_ru, __dsqrt_rz, __fmaf_rd, __fmaf_ru, __fmaf_rz]
      - file: hipify_compat_device.h
        names: [__ldca, __ldcs, __ldlu, __ldcg, __ldcv, __stwb, __stcs, __stcg, __stwt,
          atomicAdd_block, atomicSub_block, atomicExch_block, atomicMin_block, atomicMax_block,
          atomicInc_block, atomicDec_block, atomicAnd_block, atomicOr_block, atomicXor_block,
          atomicCAS_block, atomicInc_system, atomicDec_system, __trap, __brkpt, __tanhf,
          __nanosleep, __pipeline_memcpy_async, __pipeline_commit, __pipeline_wait_prior]
        includes:
          cuda_pipeline_primitives.h: hip/hip_runtime.h
      - file: hipify_compat_half.h
        names: [__float2bfloat16_rn, make_bfloat162, __floats2bfloat162_rn, __float2bfloat162_rn,
          __double2half, __hmax2, __hmin2, __heq2_mask, __hle2_mask, __hge2_mask, __hlt2_mask,
          __hgt2_mask]
        overloads: [atomicAdd]
        only-with: [__half, half2, 'half*', 'half *', nv_bfloat16]
      - file: hipify_compat_ptx.h
        names: [hipify_ptx]
