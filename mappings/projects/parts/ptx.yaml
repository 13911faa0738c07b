# The PTX instructions that the inline-ptx pass turns into calls of lib/headers/hipify_compat_ptx*.h.
# docs/ptx.md explains a row, and docs/ptx-instructions.md is generated from them.
version: 1

# Qualifiers that are types. Their order in an opcode matters; that of the others does not.
types: [pred, b1, b8, b16, b32, b64, b128, u2, u4, u8, u16, u32, u64, s2, s4, s8, s16, s32, s64,
  u16x2, s16x2, f16, f16x2, bf16, bf16x2, tf32, f32, f64, e4m3, e4m3x2, e5m2, e5m2x2]

# What C++ calls a qualifier, where that differs. An empty name leaves it out.
spellings: {and: and_, or: or_, xor: xor_, add: add_, min: min_, max: max_, nan: nan_, l: left,
  r: right, NaN: keep_nan, finite: finite_, volatile: volatile_, "shared::cta": shared, gl: gpu,
  global: "", const: "", weak: "", ca: "", cs: "", lu: "", wb: "", popc: ""}

groups:
  INT: u16|u32|u64|s16|s32|s64
  INT32: u32|s32
  INT32_64: u32|u64|s32|s64
  SIGNED: s16|s32|s64
  BITS: b16|b32|b64
  FLOAT: f32|f64
  HALF: f16|f16x2|bf16|bf16x2
  REGISTER: b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64
  STORED: b8|b16|b32|b64|b128|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64
  NUMBER: u8|u16|u32|u64|s8|s16|s32|s64|f16|bf16|f32|f64
  FP8: e4m3|e5m2
  ROUND: rn|rz|rm|rp
  COMPARE: eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan
  ORDER: eq|ne|lt|le|gt|ge
  LOGIC: and|or|xor
  VECTOR: v2|v4|v8
  SHARED: shared|shared::cta
  SPACE: global|const|local|shared|shared::cta
  SCOPE: cta|gpu|sys
  EVICT1: L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate
  EVICT2: L2::evict_normal|L2::evict_unchanged|L2::evict_first|L2::evict_last
  PREFETCH: L2::64B|L2::128B|L2::256B
  UPDATE: and|or|xor|exch|add|inc|dec|min|max
  ATOMIC: b32|b64|u32|u64|s32|s64|f16|f16x2|bf16|bf16x2|f32|f64

# A `plain` family needs nothing of AMD's GPUs.
families:
  - title: Integer arithmetic
    header: hipify_compat_ptx_integer.h
    plain: true
    forms:
      - add sat|cc? INT -> d = add(a, b)
      - add u16x2|s16x2 -> d = add_pair(a, b)
      - addc cc? INT32_64 -> d = addc(a, b)
      - sub sat|cc? INT -> d = sub(a, b)
      - subc cc? INT32_64 -> d = subc(a, b)
      - mul hi|lo INT -> d = mul(a, b)
      - mul ~wide u16|u32|s16|s32 -> d = mul_wide(a, b)
      - mad hi|lo sat|cc? INT -> d = mad(a, b, c)
      - mad ~wide u16|u32|s16|s32 -> d = mad_wide(a, b, c)
      - madc hi|lo cc? INT32_64 -> d = madc(a, b, c)
      - mul24 hi|lo INT32 -> d = mul24(a, b)
      - mad24 hi|lo sat? INT32 -> d = mad24(a, b, c)
      - sad INT -> d = sad(a, b, c)
      - div INT -> d = divide(a, b)
      - rem INT -> d = rem(a, b)
      - abs SIGNED -> d = absolute(a)
      - neg SIGNED -> d = neg(a)
      - min relu? INT -> d = minimum(a, b)
      - min relu? u16x2|s16x2 -> d = minimum_pair(a, b)
      - max relu? INT -> d = maximum(a, b)
      - max relu? u16x2|s16x2 -> d = maximum_pair(a, b)
      - dp4a INT32 INT32 -> d = dp4a(a, b, c)
      - dp2a hi|lo INT32 INT32 -> d = dp2a(a, b, c)

  - title: Moves, comparisons and bit operations
    header: hipify_compat_ptx.h
    plain: true
    forms:
      - mov pred|b128|REGISTER -> d = mov(a)
      - mov b128|BITS -> d = pack({a})
      - mov b128|BITS -> {d} = mov(a)
      - setp COMPARE LOGIC? ftz? REGISTER -> p = setp(a, b, !c?)
      - setp COMPARE LOGIC? ftz? REGISTER -> p|q = setp_both(a, b, !c?)
      - set COMPARE LOGIC? ftz? u32|s32|f32 REGISTER -> d = set(a, b, !c?)
      - selp REGISTER -> d = selp(a, b, !c)
      - slct ftz? REGISTER s32|f32 -> d = slct(a, b, c)
      - and pred|BITS -> d = bit_and(a, b)
      - or pred|BITS -> d = bit_or(a, b)
      - xor pred|BITS -> d = bit_xor(a, b)
      - not pred|BITS -> d = bit_not(a)
      - cnot BITS -> d = cnot(a)
      - lop3 ~b32 -> d = lop3(a, b, c, table)
      - shl BITS -> d = shl(a, count)
      - shr BITS|INT -> d = shr(a, count)
      - shf l|r wrap|clamp b32 -> d = shf(low, high, count)
      - popc b32|b64 -> d = popc(a)
      - clz b32|b64 -> d = clz(a)
      - brev b32|b64 -> d = brev(a)
      - bfind shiftamt? INT32_64 -> d = bfind(a)
      - fns ~b32 -> d = fns(mask, base, offset)
      - bfe INT32_64 -> d = bfe(a, position, length)
      - bfi b32|b64 -> d = bfi(field, base, position, length)
      - bmsk wrap|clamp b32 -> d = bmsk(position, length)
      - szext wrap|clamp INT32 -> d = szext(a, width)
      - prmt ~b32 f4e|b4e|rc8|ecl|ecr|rc16? -> d = prmt(a, b, selectors)
    registers: {tid.x: threadIdx.x, tid.y: threadIdx.y, tid.z: threadIdx.z, ntid.x: blockDim.x,
      ntid.y: blockDim.y, ntid.z: blockDim.z, ctaid.x: blockIdx.x, ctaid.y: blockIdx.y,
      ctaid.z: blockIdx.z, nctaid.x: gridDim.x, nctaid.y: gridDim.y, nctaid.z: gridDim.z,
      clock: clock64(), clock64: clock64(), clock_hi: (clock64() >> 32)}

  - title: Floating-point arithmetic
    header: hipify_compat_ptx_float.h
    plain: true
    forms:
      - add ROUND? ftz? sat? FLOAT -> d = fadd(a, b)
      - sub ROUND? ftz? sat? FLOAT -> d = fsub(a, b)
      - mul ROUND? ftz? sat? FLOAT -> d = fmul(a, b)
      - fma ROUND ftz? sat? FLOAT -> d = fmad(a, b, c)
      - mad ROUND? ftz? sat? FLOAT -> d = fmad(a, b, c)
      - div ROUND? ~approx|full? ftz? FLOAT -> d = fdiv(a, b)
      - rcp ROUND? ~approx? ftz? FLOAT -> d = frcp(a)
      - sqrt ROUND? ~approx? ftz? FLOAT -> d = fsqrt(a)
      - rsqrt ~approx ftz? FLOAT -> d = frsqrt(a)
      - sin ~approx ftz? f32 -> d = fsin(a)
      - cos ~approx ftz? f32 -> d = fcos(a)
      - lg2 ~approx ftz? f32 -> d = flg2(a)
      - ex2 ~approx ftz? f32 -> d = fex2(a)
      - tanh ~approx f32 -> d = ftanh(a)
      - neg ftz? FLOAT -> d = fneg(a)
      - abs ftz? FLOAT -> d = fabsolute(a)
      - copysign FLOAT -> d = fcopysign(sign, a)
      - min ftz? NaN? FLOAT -> d = fminimum(a, b)
      - min ftz? NaN? xorsign ~abs f32 -> d = fminimum(a, b)
      - max ftz? NaN? FLOAT -> d = fmaximum(a, b)
      - max ftz? NaN? xorsign ~abs f32 -> d = fmaximum(a, b)
      - testp finite|infinite|number|notanumber|normal|subnormal FLOAT -> p = testp(a)

  - title: Half and bfloat16 arithmetic
    header: hipify_compat_ptx_half.h
    plain: true
    forms:
      - add rn? ftz? sat? HALF -> d = hadd(a, b)
      - sub rn? ftz? sat? HALF -> d = hsub(a, b)
      - mul rn? ftz? sat? HALF -> d = hmul(a, b)
      - fma rn ftz? sat|relu? HALF -> d = hfma(a, b, c)
      - neg ftz? HALF -> d = hneg(a)
      - abs ftz? HALF -> d = habsolute(a)
      - min ftz? NaN? xorsign? ~abs? HALF -> d = hminimum(a, b)
      - max ftz? NaN? xorsign? ~abs? HALF -> d = hmaximum(a, b)
      - tanh ~approx HALF -> d = htanh(a)
      - ex2 ~approx ftz? HALF -> d = hex2(a)
      - setp COMPARE LOGIC? ftz? f16|bf16 -> p = hsetp(a, b, !c?)
      - setp COMPARE LOGIC? ftz? f16x2|bf16x2 -> p|q = hsetp_pair(a, b, !c?)
      - set COMPARE LOGIC? ftz? u16|s16|INT32|HALF HALF -> d = hset(a, b, !c?)

  - title: Conversions
    header: hipify_compat_ptx_convert.h
    plain: true
    forms:
      - cvt ROUND|rni|rzi|rmi|rpi? ftz? sat|relu? satfinite? NUMBER NUMBER -> d = cvt(a)
      - cvt rn|rna|rz relu? satfinite? tf32 f32 -> d = cvt(a)
      - cvt rn|rz relu? satfinite? f16x2|bf16x2|e4m3x2|e5m2x2 f32 -> d = cvt(high, low)
      - cvt rn relu? satfinite? f16x2|e4m3x2|e5m2x2 f16x2|e4m3x2|e5m2x2 -> d = cvt(a)
      - cvt.pack ~sat u2|s2|u4|s4|u8|s8|u16|s16 ~s32 ~b32? -> d = cvt_pack(high, low, rest?)

  - title: Video instructions
    header: hipify_compat_ptx_video.h
    plain: true
    forms:
      # For the forms that are left out, an H200 does not give what PTX's manual states.
      - vadd INT32 INT32 INT32 add? -> d = vadd(a.part, b.part, c?)
      - vadd s32 INT32 INT32 sat -> d = vadd(a.part, b.part)
      - vsub INT32 INT32 INT32 add? -> d = vsub(a.part, b.part, c?)
      - vsub s32 INT32 INT32 sat -> d = vsub(a.part, b.part)
      - vsub u32 u32 u32 sat -> d = vsub(a.part, b.part)
      - vabsdiff INT32 INT32 INT32 add|min|max? -> d = vabsdiff(a.part, b.part, c?)
      - vabsdiff s32 INT32 INT32 sat -> d = vabsdiff(a.part, b.part)
      - vmin INT32 INT32 INT32 sat|add|min|max? -> d = vmin(a.part, b.part, c?)
      - vmax INT32 INT32 INT32 sat|add|min|max? -> d = vmax(a.part, b.part, c?)
      - vshl INT32 INT32 u32 wrap|clamp add? -> d = vshl(a.part, b.part, c?)
      - vshr INT32 INT32 u32 wrap|clamp add? -> d = vshr(a.part, b.part, c?)
      - vset INT32 INT32 ORDER add? -> d = vset(a.part, b.part, c?)
      - vmad INT32 INT32 INT32 -> d = vmad(a.part, b.part, c)
      - vadd2 INT32 INT32 INT32 sat|add? -> d = vadd2(a, b, c)
      - vsub2 INT32 INT32 INT32 sat|add? -> d = vsub2(a, b, c)
      - vavrg2 INT32 INT32 INT32 sat|add? -> d = vavrg2(a, b, c)
      - vabsdiff2 INT32 INT32 INT32 sat|add? -> d = vabsdiff2(a, b, c)
      - vmin2 INT32 INT32 INT32 sat|add? -> d = vmin2(a, b, c)
      - vmax2 INT32 INT32 INT32 sat|add? -> d = vmax2(a, b, c)
      - vset2 INT32 INT32 ORDER add? -> d = vset2(a, b, c)
      - vadd4 INT32 INT32 INT32 sat|add? -> d = vadd4(a, b, c)
      - vsub4 INT32 INT32 INT32 sat|add? -> d = vsub4(a, b, c)
      - vavrg4 INT32 INT32 INT32 sat|add? -> d = vavrg4(a, b, c)
      - vabsdiff4 INT32 INT32 INT32 sat|add? -> d = vabsdiff4(a, b, c)
      - vmin4 INT32 INT32 INT32 sat|add? -> d = vmin4(a, b, c)
      - vmax4 INT32 INT32 INT32 sat|add? -> d = vmax4(a, b, c)
      - vset4 INT32 INT32 ORDER add? -> d = vset4(a, b, c)

  - title: Loads and stores of global memory
    header: hipify_compat_ptx.h
    plain: true
    forms:
      - ld weak|volatile? global|const? ca|cg|cs|lu|cv? ~nc? ~EVICT1? ~EVICT2? ~L2::cache_hint? ~PREFETCH? STORED
        -> d = ld([a], ~policy?)
      - ld weak|volatile? global|const? ca|cg|cs|lu|cv? ~nc? ~EVICT1? ~EVICT2? ~L2::cache_hint? ~PREFETCH? VECTOR STORED
        -> {d} = ld([a], ~policy?)
      - ldu global? VECTOR? STORED -> {d} = ld([a])
      - st weak|volatile? global? wb|cg|cs|wt? ~EVICT1? ~EVICT2? ~L2::cache_hint? STORED -> st([a], b, ~policy?)
      - st weak|volatile? global? wb|cg|cs|wt? ~EVICT1? ~EVICT2? ~L2::cache_hint? VECTOR STORED
        -> st_vector([a], {b}, ~policy?)

  - title: Loads and stores of other spaces, or with a memory order
    header: hipify_compat_ptx.h
    forms:
      - ld ~mmio? weak|volatile|relaxed|acquire? SCOPE? SPACE? ~ca|cg|cs|lu|cv? ~EVICT1? ~EVICT2? ~L2::cache_hint? ~PREFETCH? STORED
        -> d = ld([a], ~policy?)
      - ld weak|volatile|relaxed|acquire? SCOPE? SPACE? ~ca|cg|cs|lu|cv? ~EVICT1? ~EVICT2? ~L2::cache_hint? ~PREFETCH? VECTOR STORED
        -> {d} = ld([a], ~policy?)
      - st ~mmio? weak|volatile|relaxed|release? SCOPE? SPACE? ~wb|cg|cs|wt? ~EVICT1? ~EVICT2? ~L2::cache_hint? STORED
        -> st([a], b, ~policy?)
      - st weak|volatile|relaxed|release? SCOPE? SPACE? ~wb|cg|cs|wt? ~EVICT1? ~EVICT2? ~L2::cache_hint? VECTOR STORED
        -> st_vector([a], {b}, ~policy?)

  - title: Hints, which do nothing
    header: hipify_compat_ptx.h
    plain: true
    forms:
      - prefetch ~global|local? ~L1|L2|EVICT2 -> hint([a])
      - prefetchu ~L1 -> hint([a])
      - applypriority ~global? ~L2::evict_normal -> hint([a], bytes)
      - discard ~global? ~L2 -> hint([a], bytes)
      - createpolicy.fractional ~EVICT2 ~EVICT2? ~b64 -> d = hint(fraction?)
      - createpolicy.range ~global? ~EVICT2 ~EVICT2? ~b64 -> d = hint([a], primary, total)
      - pmevent ~mask? -> hint(event)
      # A launch ends before the next of its stream begins.
      - griddepcontrol ~launch_dependents|wait -> hint()

  - title: Addresses, fences and asynchronous copies
    header: hipify_compat_ptx_memory.h
    forms:
      - cvta SPACE ~u64 -> d = cvta(a)
      - cvta.to SPACE ~u64 -> d = cvta_to(a)
      - isspacep global|local|SHARED -> p = isspacep(a)
      - membar cta|gl|sys -> fence()
      - fence ~sc|acq_rel|acquire|release? SCOPE -> fence()
      - fence.proxy ~alias|async ~global|shared::cta? -> fence()
      - cp.async ~ca|cg ~SHARED ~global ~PREFETCH? ~L2::cache_hint? -> cp_async_unless([to], [from], bytes, !ignore, ~policy?)
      - cp.async ~ca|cg ~SHARED ~global ~PREFETCH? -> cp_async([to], [from], bytes, available?)
      - cp.async ~ca|cg ~SHARED ~global ~PREFETCH? ~L2::cache_hint -> cp_async([to], [from], bytes, ~policy)
      - cp.async ~ca|cg ~SHARED ~global ~PREFETCH? ~L2::cache_hint -> cp_async([to], [from], bytes, available, ~policy)
      - cp.async.commit_group -> cp_async_commit()
      - cp.async.wait_group -> cp_async_wait(groups)
      - cp.async.wait_all -> cp_async_wait()
      - nanosleep ~u32 -> pause(nanoseconds)
      - trap -> trap()
      - brkpt -> brkpt()

  - title: Atomics
    header: hipify_compat_ptx_atomic.h
    forms:
      - atom relaxed|acquire|release|acq_rel? SCOPE? global|SHARED? UPDATE ~noftz? ~L2::cache_hint? ATOMIC
        -> d = atom([a], b, ~policy?)
      - atom relaxed|acquire|release|acq_rel? SCOPE? global? add|min|max ~noftz? ~L2::cache_hint? VECTOR f32|HALF
        -> {d} = atom_vector([a], {b}, ~policy?)
      - atom.cas relaxed|acquire|release|acq_rel? SCOPE? global|SHARED? BITS -> d = atom_cas([a], expected, b)
      - red relaxed|release? SCOPE? global|SHARED? UPDATE ~noftz? ~L2::cache_hint? ATOMIC -> atom([a], b, ~policy?)
      - red relaxed|release? SCOPE? global? add|min|max ~noftz? ~L2::cache_hint? VECTOR f32|HALF
        -> atom_vector([a], {b}, ~policy?)

  - title: Warps and blocks
    header: hipify_compat_ptx_warp.h
    forms:
      - shfl ~sync? up|down|bfly|idx b32 -> d = shfl(a, lane, bounds, mask?)
      - shfl ~sync? up|down|bfly|idx b32 -> d|p = shfl_checked(a, lane, bounds, mask?)
      - vote ~sync? all|any|uni ~pred -> p = vote(!a, mask?)
      - vote.ballot ~sync? ~b32 -> d = ballot(!a, mask?)
      - match.any.sync b32|b64 -> d = match_any(a, mask)
      - match.all.sync b32|b64 -> d = match_all(a, mask)
      - match.all.sync b32|b64 -> d|p = match_all_checked(a, mask)
      - redux.sync add|min|max|LOGIC b32|INT32 -> d = redux(a, mask)
      - activemask ~b32 -> d = activemask()
      - elect.sync -> d|p = elect(mask)
      - bar.warp.sync -> bar_warp(mask)
      - bar.sync ~cta? -> bar_sync(id)
      - barrier.sync ~cta? ~aligned? -> bar_sync(id)
      - bar.red ~cta? popc|and|or ~u32|pred -> d = bar_red(id, !p)
      - barrier.red ~cta? ~aligned? popc|and|or ~u32|pred -> d = bar_red(id, !p)
      - bar.arrive ~cta? -> bar_arrive(id, threads)
      - barrier.arrive ~cta? ~aligned? -> bar_arrive(id, threads)
    registers: {laneid: hipify_compat::lane_id(), lanemask_eq: hipify_compat::lanemask_eq(),
      lanemask_lt: hipify_compat::lanemask_lt(), lanemask_le: hipify_compat::lanemask_le(),
      lanemask_gt: hipify_compat::lanemask_gt(), lanemask_ge: hipify_compat::lanemask_ge(),
      warpid: (hipify_ptx::thread_rank() / 32), nwarpid: 32,
      total_smem_size: hipify_ptx::total_smem_size(),
      dynamic_smem_size: hipify_ptx::dynamic_smem_size()}

  - title: Barriers for part of a block
    header: hipify_compat_ptx_warp.h
    finding: &spins
      check: lockstep-wait
      level: warning
      message: waits by spinning, which hangs if the other warp of a 64-lane wavefront must arrive from another branch; give each role a multiple of 64 threads
    forms:
      - bar.sync ~cta? -> bar_sync(id, threads)
      - barrier.sync ~cta? ~aligned? -> bar_sync(id, threads)

  - title: Arriving at an mbarrier
    header: hipify_compat_ptx_mbarrier.h
    forms:
      - mbarrier.init SHARED? ~b64 -> mbarrier_init([a], count)
      - mbarrier.inval ~SHARED? ~b64 -> hint([a])
      - mbarrier.arrive ~noComplete? ~release|relaxed? ~cta? SHARED? ~b64 -> d = mbarrier_arrive([a], count?)
      - mbarrier.arrive_drop ~noComplete? ~release|relaxed? ~cta? SHARED? ~b64 -> d = mbarrier_arrive_drop([a], count?)
      - mbarrier.pending_count ~b64 -> d = mbarrier_pending_count(token)
      # The copies are done already. Without `.noinc`, the arrival is one that it adds itself.
      - cp.async.mbarrier.arrive ~noinc SHARED? ~b64 -> mbarrier_arrive([a])
      - cp.async.mbarrier.arrive ~SHARED? ~b64 -> hint([a])

  - title: Waiting for an mbarrier
    header: hipify_compat_ptx_mbarrier.h
    finding: *spins
    forms:
      - mbarrier.test_wait ~acquire|relaxed? ~cta? SHARED? ~b64 -> p = mbarrier_test([a], token)
      - mbarrier.test_wait ~parity ~acquire|relaxed? ~cta? SHARED? ~b64 -> p = mbarrier_test_parity([a], parity)
      - mbarrier.try_wait ~acquire|relaxed? ~cta? SHARED? ~b64 -> p = mbarrier_test([a], token, ~time?)
      - mbarrier.try_wait ~parity ~acquire|relaxed? ~cta? SHARED? ~b64 -> p = mbarrier_test_parity([a], parity, ~time?)

  - title: Moving matrices
    header: hipify_compat_ptx_matrix.h
    forms:
      - ldmatrix.sync.aligned ~m8n8 x1|x2|x4 trans? ~SHARED? ~b16 -> {d} = ldmatrix([a])
      - stmatrix.sync.aligned ~m8n8 x1|x2|x4 trans? ~SHARED? ~b16 -> stmatrix([a], {b})
      - movmatrix.sync.aligned ~m8n8 ~trans ~b16 -> d = movmatrix(a)

  - title: Matrix products
    header: hipify_compat_ptx_matrix.h
    finding:
      check: matrix-cores
      level: note
      message: becomes shuffles and scalar arithmetic, which do not use the matrix cores
    forms:
      - mma.sync.aligned ~m8n8k4 row|col row|col f16 ~f16 ~f16 ~f16 -> {d} = mma_quad_pairs({a}, {b}, {c})
      - mma.sync.aligned ~m8n8k4 row|col row|col f32 ~f16 ~f16 ~f32 -> {d} = mma_quad_pairs({a}, {b}, {c})
      - mma.sync.aligned ~m16n8k8|m16n8k16 ~row ~col f16|f32 f16 f16 f16|f32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m16n8k8|m16n8k16 ~row ~col f32 bf16 bf16 f32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m16n8k4|m16n8k8 ~row ~col f32 tf32 tf32 f32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m16n8k16|m16n8k32 ~row ~col f16|f32 FP8 FP8 f16|f32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m8n8k4|m16n8k4|m16n8k8|m16n8k16 ~row ~col ROUND? f64 f64 f64 f64 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m8n8k16|m16n8k16|m16n8k32 ~row ~col satfinite? s32 u8|s8 u8|s8 s32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m8n8k32|m16n8k32|m16n8k64 ~row ~col satfinite? s32 u4|s4 u4|s4 s32 -> {d} = mma({a}, {b}, {c})
      - mma.sync.aligned ~m8n8k128|m16n8k128|m16n8k256 ~row ~col s32 b1 b1 s32 and|xor ~popc -> {d} = mma({a}, {b}, {c})
      - mma ~sp|sp::ordered_metadata ~sync ~aligned ~m16n8k16|m16n8k32 ~row ~col f16|f32 f16|bf16 f16|bf16 f16|f32
        -> {d} = mma_sparse({a}, {b}, {c}, places, selector)
      - mma ~sp|sp::ordered_metadata ~sync ~aligned ~m16n8k32|m16n8k64 ~row ~col satfinite? s32 u8|s8 u8|s8 s32
        -> {d} = mma_sparse({a}, {b}, {c}, places, selector)

  - title: The multiprocessor's number
    header: hipify_compat_ptx.h
    finding:
      check: other-meaning
      level: warning
      message: becomes __smid(), whose numbers have gaps and may pass the count of multiprocessors
    registers: {smid: __smid()}

  - title: The global timer
    header: hipify_compat_ptx.h
    finding:
      check: other-meaning
      level: warning
      message: counts nanoseconds only where hipDeviceAttributeWallClockRate is 100 MHz
    registers: {globaltimer: (wall_clock64() * 10), globaltimer_lo: (wall_clock64() * 10),
      globaltimer_hi: (wall_clock64() * 10 >> 32)}

# What to do about an opcode or a register that stays, by a part of its name. The first one counts.
advice:
  - with: [wgmma, tcgen05]
    do: which needs the tensor cores of Hopper or Blackwell; build the project's kernels for sm_80, whose mma.sync is translated, or use rocWMMA
  - with: [bulk, tensormap, expect_tx, complete_tx]
    do: which needs NVIDIA's tensor memory accelerator; copy with cp.async, which is translated, or with plain loads and stores
  - with: [cluster, mapa, ctarank]
    do: which needs thread block clusters, and AMD GPUs lack them; exchange the data through global memory
  - with: [multimem]
    do: which needs NVLink's multicast memory; use RCCL, or access each peer's memory in turn
  - with: [wmma.]
    do: whose fragments have no stated layout; use nvcuda::wmma or mma.sync, which are translated
  - with: [e2m1, e2m3, e3m2, ue8m0, "kind::", f32x2]
    do: which needs Blackwell's formats; build the project's code for sm_90 or earlier
  - with: [tex., tld4., txq., suld., sust., sured., suq.]
    do: which reaches a texture or surface; call tex2D, surf2Dread or one of their kin
  - with: [setmaxnreg]
    do: which moves registers between Hopper's warp groups; leave it out
  - with: ['%nsmid', '%gridid', '%envreg', '%pm']
    do: which AMD GPUs have no register for; pass the number from the host, as an argument of the kernel
  - with: [exit]
    do: which ends one thread; return from the kernel
