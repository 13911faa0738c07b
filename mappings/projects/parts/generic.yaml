# Any project, for any target. Meaning comes first: what is not certain stays, and is reported.
version: 1
extends: parts/base
settings:
  extensions: [.cu, .cuh, .c, .cc, .cpp, .cxx, .c++, .h, .hh, .hpp, .hxx, .h++, .inl, .hip, .mu, .muh]
  # Files that nvcc compiles as CUDA.
  device-sources: [.cu]
  # A project's own macros that are true only when it is built for CUDA.
  own-cuda-macros: []
  # Passes of a project's own, before and after the built-in ones.
  first-passes: []
  last-passes: []

  # Each of these takes the place of the list in parts/platform*.yaml.
  target-macros:
  target-mode-macros:
  other-vendor-macros:
  cuda-macros:

  # Each target sets these.
  native-extensions: []  # written for the target already, and copied as they are
  new-extensions: {}
  target-prefixes: []
  runtime-header:
  launch-macro:
  target-passes: []
  call-rules: []
  macro-renames: {}
  numbered-macros: []
  header-preambles: {}
  member-names: {}
  struct-tags: {}
  dropped-words: []
  python-if-has: torch  # A Python file without this word is copied as it is.

  version-macros:
    [__CUDACC_VER__, __CUDACC_VER_MAJOR__, __CUDACC_VER_MINOR__, __CUDACC_VER_BUILD__,
     __CUDA_API_VERSION, __CUDART_API_VERSION]
  # What a build turns into sources.
  source-templates: [.h.in, .hpp.in, .hxx.in, .cuh.in, .cu.in, .c.in, .cc.in, .cpp.in, .cxx.in]
  native-files: {is: $native-extensions, of: extension, ignore-case: true}

sources:
  - {use: build-files, when: $build-files}
  - {when: $python-passes, select: {glob: '*.py', not: $never-sources}, passes: $python-passes}
  - select:
      any:
        - {is: $extensions, of: extension, ignore-case: true}
        - {ends-with: $source-templates, when: $build-files}
      not: $never-sources
    named-files: true
    follow-includes: true
    minds-others: true
    paths:
      - {in: extension, replace: $new-extensions, when: {not: $keep-names}}
    passes:
      - {pass: includes, for: $native-files, only-follow: true}
      - {pass: stop, for: $native-files}
      - pass: exclusions
        line: ["hipify-cpp: skip-line", HIPIFY_EXCL_LINE, MUSIFY_EXCL_LINE]
        start: ["hipify-cpp: off", HIPIFY_EXCL_START, MUSIFY_EXCL_START]
        stop: ["hipify-cpp: on", HIPIFY_EXCL_STOP, MUSIFY_EXCL_STOP]
      - pass: vendor-branches
      - {pass: aliases, target-prefixes: $target-prefixes}
      - use: ast
      - pass: splices
      - pass: other-profile
        when: {not: $reverse}
        headers: '(ATen/(native/)?cuda|ATen/cudnn|c10/cuda|THC|torch/csrc/cuda)/.*'
        advice: is one of PyTorch's headers for CUDA, which only --project torch-extension translates
      - {pass: qualifier-macros, when: {not: $reverse}}
      - {pass: misplaced-restrict, when: {not: $reverse}}
      - $first-passes
      - $target-passes
      - {pass: case-labels, when: {not: $reverse}}
      - {pass: calls, rules: $call-rules, when: $call-rules}
      - {pass: macro-tests, rename: $macro-renames, numbered: $numbered-macros}
      - {pass: includes, preambles: $header-preambles, with-next: true}
      - {pass: names, members: $member-names, tags: $struct-tags, drop: $dropped-words}
      - {pass: prose-names, in: comments, when: $comments}
      - {pass: prose-names, in: strings, when: $strings}
      - {pass: launches, style: $launch, macro: $launch-macro}
      - pass: runtime-header
        when: $runtime-header
        header: $runtime-header
        units: {ends-with: $device-sources, ignore-case: true}
        device-words: [__global__, __device__, __shared__, __constant__, __host__, $launch-macro]
      - $last-passes
      - use: repair
