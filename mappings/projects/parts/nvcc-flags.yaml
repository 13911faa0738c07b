# Rules of the `cmake` pass that turn nvcc's flags into those of a compiler built on Clang.
# No built-in profile needs them, but users' profiles do: `{use: nvcc-flags}`.
version: 1
items:
  - in: &flags 'CUDA_FLAGS|NVCC_|(LANGUAGE|LANG_AND_ID):CUDA|^target_compile_options'
    find: '(?:[ \t]+|^)?--?(?:expt-extended-lambda|extended-lambda|expt-relaxed-constexpr|Wno-deprecated-gpu-targets|allow-unsupported-compiler|forward-unknown-to-host-compiler)\b'
    to: ''
  - in: *flags
    find: '--?(?:gencode|generate-code)[= ]+arch=[\w${}]+,\\?"?code=(?:\[[^\]]*\]|[\w${}]+)|--?(?:gpu-architecture|arch)[= ](?:sm_|compute_|native|all)[\w${}-]*'
    to: ''
    note: names an NVIDIA GPU, and is dropped
  - in: *flags
    find: '--?(?:lineinfo|generate-line-info)\b'
    to: -gline-tables-only
  - in: 'CUDA_FLAGS|NVCC_|(LANGUAGE|LANG_AND_ID):CUDA'
    find: '[\s":;>](?P<it>-G|--device-debug)[\s";>)]'
    to: -g
  - in: *flags
    find: '(?P<it>(?:-Xcompiler|--compiler-options)[= ]+)-[^\s,";>)]+[\s";>)]'
    to: ''
  - in: *flags
    find: '--?(?:Xcompiler|compiler-options|Xptxas|ptxas-options|Xcudafe|Xnvlink|Xfatbin|use_fast_math|maxrregcount|ccbin|rdc|relocatable-device-code|fmad|ftz|prec-div|prec-sqrt|default-stream|diag-suppress|gencode|generate-code|threads|dc)\b'
    warning: is a flag of nvcc, and is not converted
