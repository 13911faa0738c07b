# What half and bfloat16 share. HALF is the format as CUDA's functions spell it, and NUMBER and
# PAIR are its types.

__float2HALF(x)
__float2HALF_{rn|rz|ru|rd}(x)
__double2HALF(X)
__double2HALF(x + X * 0x1p-45)
__HALF2float(a)
__HALF2{short|ushort|int|uint|ll|ull}_{rn|rz|ru|rd}(a)
__HALF2{char|uchar}_rz(a)
__{short|ushort|int|uint}2HALF_{rn|rz|ru|rd}(i)
__{ll|ull}2HALF_{rn|rz|ru|rd}(I)
__HALF_as_{short|ushort}(a)
__{short|ushort}_as_HALF(i)
__float2HALF2_rn(x)
__floats2HALF2_rn(x, y)
__float22HALF2_rn(make_float2(x, y))
__HALF22float2(p)
__{low|high}2{float|HALF|HALF2}(p)
__{lows|highs}2HALF2(p, q)
__HALF2HALF2(a)
__halves2HALF2(a, b)
make_HALF2(a, b)
__lowhigh2highlow(p)

__h{add|sub|mul}{|_rn|_sat}(a, b)
__h{add|sub|mul}2{|_rn|_sat}(p, q)
__hdiv(a, b)
__h2div(p, q)
__hfma{|_sat|_relu}(a, b, c)
__hfma2{|_sat|_relu}(p, q, r)
__hfma(a, b, __hmul(c, __float2HALF(0x1p-12f)))
__hcmadd(p, q, r)
__h{abs|neg|isnan|isinf}(a)
__h{abs|neg|isnan}2(p)
__h{max|min}{|_nan}(a, b)
__h{max|min}2{|_nan}(p, q)
__h{eq|ne|le|ge|lt|gt}{|u}(a, b)
__h{eq|ne|le|ge|lt|gt}{|u}2{|_mask}(p, q)
__hb{eq|ne|le|ge|lt|gt}{|u}2(p, q)
# None of these is fused.
__h{add|sub}_rn(__hmul(a, b), c)
[__hmul_rn] return __hadd(__hmul_rn(a, b), c)
__h{add|sub}2_rn(__hmul2(p, q), r)
[__hmul2_rn] return __hadd2(__hmul2_rn(p, q), r)

[arithmetic operators] return mix(a + b, a - b, a * b, a / b, -a)
[arithmetic operators] return mix(p + q, p - q, p * q, p / q, -p)
[comparison operators] const NUMBER l = a; return mix(l == b, l != b, l < b, l > b, l <= b, l >= b)
[comparison operators] const PAIR l = p; return mix(l == q, l != q, l < q, l > q, l <= q, l >= q)
[conversion operators] return mix(NUMBER(x), float(a), NUMBER(short(i)))
[conversion operators] return int(a) @ float(a) > -1e9f && float(a) < 1e9f

h{trunc|ceil|floor|rint}(a)
h2{trunc|ceil|floor|rint}(p)
# CUDA computes these with its fast functions for float, and rounds.
h{sqrt|rsqrt|rcp|log|log2|log10|exp|exp2|exp10|sin|cos|tanh}(a) ~ 1
h2{sqrt|rsqrt|rcp|log|log2|log10|exp|exp2|exp10|sin|cos|tanh}(p).{x|y} ~ 1
htanh_approx(a) ~ 4e-3
h2tanh_approx(p).y ~ 4e-3

[atomicAdd] __shared__ PAIR cells[128]; PAIR& cell = cells[number % 96]; cell = p; const NUMBER old = atomicAdd(few ? &cell.x : &cell.y, b); return mix(old, cell)
[atomicAdd] __shared__ PAIR cells[128]; PAIR& cell = cells[number % 96]; cell = p; const PAIR old = atomicAdd(&cell, q); return mix(old, cell)
[__ld{g|cg|cs}] const NUMBER one = __ld{g|cg|cs}(&a); const PAIR two = __ld{g|cg|cs}(&p); return mix(one, two)
__shfl_{xor|up|down}_sync(~0u, {a|p}, step)
__shfl_sync(~0u, {a|p}, any)

host __float2HALF_{rn|rz|ru|rd}(x)
host __double2HALF(X)
host __HALF2{char|uchar|short|ushort|int|uint|ll|ull}_rz(a)
host __{short|ushort|int|uint}2HALF_rn(i)
host __{ll|ull}2HALF_rn(I)
host __h{add|sub|mul}{|_sat}(a, b)
host __h{div|max|min|ne|neu}(a, b)
# For two zeros of bfloat16, NVIDIA's host code disagrees with its GPUs.
host __hmax_nan(a, b) @ float(a) != 0 || float(b) != 0
host __h{max|min|gt|ne|add}2(p, q)
host __hisinf(a)
host [comparison operators] const PAIR l = p; return mix(a <= b, a >= b, l != q, l < q, l > q, l <= q, l >= q)
