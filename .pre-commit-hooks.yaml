- id: hipify-cpp-check
  name: hipify-cpp check
  description: Stops CUDA changes that will not port to ROCm or MUSA.
  entry: tools/scripts/pre-commit-check
  language: script
  args: [--target, rocm]
  files: '(?i)\.(cu|cuh|cuinc|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inl|inc|ipp|tpp)$'
  require_serial: true
