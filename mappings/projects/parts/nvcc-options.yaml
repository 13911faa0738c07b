# Every option of nvcc, by its long name, and what a compiler built on Clang is told in its place.
# hipify-nvcc and --build-files both read it. parts/nvcc.TARGET.yaml changes rows for a target.
#
#   short    the name after one dash, if it is another
#   takes    `value`, `list` (with commas) or `flags` (a list that a shell splits again)
#   joined   the values that may follow the short name directly
#   for      the commands that need it: `compile` (the default), `link` or `both`
#   defines  macros that nvcc defines for it
# One of these says what becomes of it. `{}` is each value.
#   pass     the same option, as the compiler spells it
#   to       other flags
#   drop     why it means nothing
#   refuse   why it cannot be honoured
#   drive    what hipify-nvcc does itself
#   values   flags or one of the above for each value; the row's own serves other values
version: 1
options:
  # What to make.
  cuda: {refuse: &nvidia-code it makes code for NVIDIA's tools}
  cubin: {to: [--cuda-device-only, -c]}
  fatbin: {to: [--cuda-device-only, -c]}
  ptx: {refuse: 'the target has no PTX; -fatbin makes a module that its driver API loads'}
  optix-ir: {refuse: *nvidia-code}
  ltoir: {refuse: *nvidia-code}
  preprocess: {short: E, pass: -E}
  generate-dependencies: {short: M, pass: -M}
  generate-nonsystem-dependencies: {short: MM, pass: -MM}
  generate-dependencies-with-compile: {short: MD, pass: -MD}
  generate-nonsystem-dependencies-with-compile: {short: MMD, pass: -MMD}
  dependency-output: {short: MF, takes: value, joined: '.+', pass: [-MF, '{}']}
  dependency-target-name: {short: MT, takes: value, joined: '.+', pass: [-MT, '{}']}
  generate-dependency-targets: {short: MP, pass: -MP}
  compile: {short: c, pass: -c}
  device-c: {short: dc, to: [-fgpu-rdc, -c]}
  device-w: {short: dw, to: -c}
  device-link: {short: dlink, drive: it links the device code of objects into one more object}
  link: {drop: linking is the default}
  lib: {drive: it puts the objects into an archive}
  run: {drive: it runs the program after linking}
  relocatable-link: {short: r, for: link, pass: -r}

  # Files and paths.
  output-file: {short: o, takes: value, joined: '.*[./].*', for: both, pass: [-o, '{}']}
  output-directory: {short: odir, takes: value, drive: it names the folder of the outputs}
  pre-include: {short: include, takes: list, pass: [-include, '{}']}
  library: {short: l, takes: list, joined: '.+', for: link, pass: '-l{}'}
  define-macro: {short: D, takes: list, joined: '(?s).+', pass: '-D{}'}
  undefine-macro: {short: U, takes: list, joined: '.+', pass: '-U{}'}
  include-path: {short: I, takes: list, joined: '.+', pass: '-I{}'}
  system-include: {short: isystem, takes: list, joined: '.+', pass: [-isystem, '{}']}
  library-path: {short: L, takes: list, joined: '.+', for: link, pass: '-L{}'}
  objdir-as-tempdir: {short: objtemp, drop: &temporaries the compiler's temporary files are others}
  compiler-bindir: {short: ccbin, takes: value, drop: &one-compiler one compiler builds both host and device code}
  allow-unsupported-compiler: {drop: *one-compiler}
  archiver-binary: {short: arbin, takes: value, drive: it names the archiver for -lib}
  cudart: {takes: value, drop: &one-runtime 'the target has one runtime, which is a shared library'}
  cudadevrt: {takes: value, drop: *one-runtime}
  libdevice-directory: {short: ldir, takes: value, drop: &layout it is about the layout of NVIDIA's toolkit}
  target-directory: {short: target-dir, takes: value, drop: *layout}
  dont-use-profile: {short: noprof, drop: *layout}
  use-local-env: {drop: &other-system it is for another operating system}
  force-cl-env-setup: {drop: *other-system}
  cl-version: {takes: value, drop: *other-system}
  input-drive-prefix: {short: idp, takes: value, drop: *other-system}
  dependency-drive-prefix: {short: ddp, takes: value, drop: *other-system}
  drive-prefix: {short: dp, takes: value, drop: *other-system}
  qpp-config: {takes: value, drop: *other-system}

  # The language and the host's code.
  profile: {short: pg, for: both, to: [-Xarch_host, -pg]}
  debug: {short: g, pass: -g}
  device-debug: {short: G, to: -g, defines: __CUDACC_DEBUG__}
  generate-line-info: {short: lineinfo, to: -gline-tables-only}
  optimization-info: {short: opt-info, takes: list, to: '-Rpass={}'}
  optimize: {short: O, takes: value, joined: '\d+', pass: '-O{}'}
  # Clang 19 cannot give -O1 or -O2 to one side alone.
  Ofast-compile: {short: Ofc, takes: value, values: {'0': [], min: [], mid: [], max: [-Xarch_device, -O0]}}
  dopt: {takes: value, drop: device code is optimized with debug information too}
  dlink-time-opt: {short: dlto, drop: &always-lto relocatable device code is always optimized when it is linked}
  lto: {drop: *always-lto}
  gen-opt-lto: {drop: *always-lto}
  ftemplate-backtrace-limit: {takes: value, pass: '-ftemplate-backtrace-limit={}'}
  ftemplate-depth: {takes: value, pass: '-ftemplate-depth={}'}
  no-exceptions: {short: noeh, to: -fno-exceptions}
  shared: {for: link, pass: -shared}
  x: {takes: value, joined: 'c|c\+\+|cu', values: {c: [-x, c], c++: [-x, c++]}}
  std: {takes: value, pass: '-std={}'}
  no-host-device-initializer-list: {short: nohdinitlist, drop: &always-allowed the compiler allows such code anyway}
  no-host-device-move-forward: {short: nohdmoveforward, drop: *always-allowed}
  expt-relaxed-constexpr: {drop: *always-allowed, defines: __CUDACC_RELAXED_CONSTEXPR__}
  extended-lambda: &extended-lambda {drop: *always-allowed, defines: __CUDACC_EXTENDED_LAMBDA__}
  expt-extended-lambda: *extended-lambda
  machine: {short: m, takes: value, joined: '\d+', values: {'64': [], '32': {refuse: the target has only 64-bit code}}}
  m64: {drop: the target has only 64-bit code}
  no-align-double: {drop: it is for 32-bit code}
  frandom-seed: {takes: value, pass: '-frandom-seed={}'}

  # Options for other tools.
  compiler-options: {short: Xcompiler, takes: flags, for: both, to: '{}'}
  linker-options: {short: Xlinker, takes: flags, for: link, pass: [-Xlinker, '{}'], values: {'': []}}
  archive-options: {short: Xarchive, takes: flags, drive: it gives options to the archiver}
  ptxas-options: {short: Xptxas, takes: flags, drop: &nvidia-tool it is for one of NVIDIA's tools}
  nvlink-options: {short: Xnvlink, takes: flags, drop: *nvidia-tool}
  cudafe-options: {short: Xcudafe, takes: flags, drop: *nvidia-tool}
  fatbin-options: {short: Xfatbin, takes: flags, drop: *nvidia-tool}
  cicc-options: {short: Xcicc, takes: flags, drop: *nvidia-tool}
  forward-unknown-to-host-compiler: {drop: &own-flags the compiler takes the host's flags as its own}
  forward-unknown-to-host-linker: {drop: *own-flags}
  forward-unknown-opts: {drop: *own-flags}
  forward-slash-prefix-opts: {drop: *other-system}

  # The driver.
  dryrun: {to: '-###'}
  verbose: {short: v, for: both, pass: -v}
  threads: {short: t, takes: value, joined: '\d+', drop: &build-speed it only changes how long nvcc takes}
  split-compile: {takes: value, drop: *build-speed}
  split-compile-extended: {takes: value, drop: *build-speed}
  jobserver: {drop: *build-speed}
  fdevice-syntax-only: {drop: *build-speed}
  fdevice-time-trace: {takes: value, drop: &nvcc-timing it reports on nvcc's own steps}
  time: {takes: value, drop: *nvcc-timing}
  keep: {drop: *temporaries}
  keep-dir: {takes: value, drop: *temporaries}
  save-temps: {drop: *temporaries}
  clean-targets: {short: clean, drive: it removes what the command would make}
  run-args: {takes: flags, drive: it gives arguments to the program that -run starts}
  no-device-link: {short: nodlink, drive: it leaves the device code of objects unlinked}
  options-file: {short: optf, takes: list, drive: it reads more options from a file}
  help: {short: h, pass: --help}
  version: {short: V, pass: --version}
  list-gpu-code: {short: code-ls, drive: &lists-gpus it lists NVIDIA's GPUs}
  list-gpu-arch: {short: arch-ls, drive: *lists-gpus}

  # Device code.
  gpu-architecture: {short: arch, takes: value, drop: &nvidia-gpu it names an NVIDIA GPU}
  gpu-code: {short: code, takes: value, drop: *nvidia-gpu}
  generate-code: {short: gencode, takes: value, drop: *nvidia-gpu}
  relocatable-device-code: {short: rdc, takes: value, for: both, values: {'true': [-fgpu-rdc], 'false': []}}
  entries: {short: e, takes: list, drop: every kernel is compiled}
  maxrregcount: {takes: value, drop: &nvidia-tuning it tunes code for NVIDIA's GPUs}
  # Not -ffast-math, which would take NaN and infinity away, and change the host's code.
  use_fast_math: {to: [-fgpu-flush-denormals-to-zero, -fgpu-approx-transcendentals]}
  ftz: {takes: value, values: {'true': [-fgpu-flush-denormals-to-zero], 'false': [-fno-gpu-flush-denormals-to-zero]}}
  prec-div: {takes: value, drop: &exact division and square roots stay correctly rounded}
  prec-sqrt: {takes: value, drop: *exact}
  fmad: {takes: value, values: {'true': [], 'false': [-ffp-contract=off]}}
  extra-device-vectorization: {drop: *nvidia-tuning}
  jump-table-density: {short: jtd, takes: value, drop: *nvidia-tuning}
  default-stream: {takes: value, values: {legacy: [], 'null': [], per-thread: [-fgpu-default-stream=per-thread]}}
  keep-device-functions: {drop: &nvidia-binary it is about the form of NVIDIA's binaries}
  source-in-ptx: {short: src-in-ptx, drop: *nvidia-binary}
  relocatable-ptx: {short: reloc-ptx, drop: *nvidia-binary}
  no-compress: {drop: *nvidia-binary}
  compress-mode: {takes: value, drop: *nvidia-binary}
  extensible-whole-program: {short: ewp, drop: *nvidia-binary}
  static-global-template-stub: {takes: value, drop: *nvidia-binary}
  device-entity-has-hidden-visibility: {takes: value, drop: *nvidia-binary}
  restrict: {drop: it is only a promise to the optimizer}
  device-stack-protector: {takes: value, drop: &no-device-checks the target has no such checks in device code}
  sanitize: {takes: value, drop: *no-device-checks}
  fdevice-sanitize: {takes: value, drop: *no-device-checks}
  compile-as-tools-patch: {short: astoolspatch, refuse: *nvidia-code}
  host-linker-script: {short: hls, takes: value, values: {use-lcs: [], gen-lcs: {refuse: *nvidia-code}}}
  augment-host-linker-script: {short: aug-hls, refuse: *nvidia-code}
  host-relocatable-link: {for: link, to: -r}
  resource-usage: {short: res-usage, to: -Rpass-analysis=kernel-resource-usage}

  # Diagnostics.
  disable-warnings: {short: w, pass: -w}
  Wreorder: {pass: -Wreorder}
  Wno-deprecated-declarations: {pass: -Wno-deprecated-declarations}
  Wdefault-stream-launch: {drop: &nvcc-warnings it is about nvcc's own diagnostics}
  Wmissing-launch-bounds: {drop: *nvcc-warnings}
  Wext-lambda-captures-this: {drop: *nvcc-warnings}
  Wno-deprecated-gpu-targets: {drop: *nvcc-warnings}
  Werror: {takes: list, drop: *nvcc-warnings}
  display-error-number: {short: err-no, drop: *nvcc-warnings}
  no-display-error-number: {short: no-err-no, drop: *nvcc-warnings}
  diag-error: {takes: list, drop: *nvcc-warnings}
  diag-suppress: {takes: list, drop: *nvcc-warnings}
  diag-warn: {takes: list, drop: *nvcc-warnings}
  brief-diagnostics: {short: brief-diag, takes: value, values: {'true': [-fno-caret-diagnostics], 'false': []}}

# Flags for the host's compiler. The first rule that matches the whole flag decides; others pass.
host-flags:
  # Code that is clean for GCC is not so for Clang.
  - {match: '-Werror(=.*)?|-pedantic-errors', to: []}
  # nvcc keeps these from device code.
  - match: '-Ofast|-f(no-)?(fast-math|unsafe-math-optimizations|finite-math-only|associative-math|reciprocal-math|signed-zeros|fp-contract=.*|cf-protection.*)'
    to: [-Xarch_host, '{}']
  # CMake would take the device's linker, which this shows, for the host's.
  - {match: '-v', to: []}
  # The objects must link with those of the host's compiler.
  - {match: '-flto(=.*)?|-f(no-)?fat-lto-objects|-fuse-linker-plugin', to: []}

# The toolkit's libraries, as -l takes them. Each may also end in _static.
libraries: [cudart, cuda, cudadevrt, culibos, cublas, cublasLt, nvblas, cufft, cufftw, curand, cusolver,
  cusolverMg, cusolver_lapack, cusolver_metis, cusparse, cusparseLt, cutensor, cudnn, nccl, nvrtc,
  nvrtc-builtins, nvptxcompiler, nvJitLink, nvfatbin, nvToolsExt, nvidia-ml, cupti, cufile, nvjpeg, nvgraph, nvvm,
  nppc, nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps]
# Those that are installed apart from the toolkit. Builds look for them, and do without.
add-ons: [cudnn, nccl, cutensor, cusparseLt]
archives: [cudadevrt, culibos]  # Those that have no shared form.

# The release that hipify-nvcc reports, which is the one that ported code sees, and its GPUs.
release: 12.0.140
gpus: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90]
# A folder that holds one of these has a CUDA toolkit's headers.
toolkit-markers: [crt/host_defines.h, cuda/std/version]
# What else builds look for in a toolkit.
layout:
  files:
    nvvm/libdevice/README: "CMake knows a toolkit by this folder.\n"
    nvvm/include/nvvm.h: "#error the target has no counterpart of libNVVM\n"
  links:
    lib: lib64
    lib64/stubs/libcuda.so: ../libcuda.so
    nvvm/lib64/libnvvm.so: ../../lib64/libnvvm.so
    targets/x86_64-linux/include: ../../include
    targets/x86_64-linux/lib: ../../lib64
