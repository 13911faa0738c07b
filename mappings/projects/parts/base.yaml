# What every profile starts from: the settings that the engine and the options know.
# docs/profiles.md describes the format.
version: 1
settings:
  # What a profile is made of.
  sources: []
  tables: []
  reader:
  instead: {}          # file in the checkout: the built-in profile that serves such a tree
  root-marker: []      # named files belong to the nearest folder that holds one of these
  root-variable:       # an environment variable that names the default root
  output-place: mirror # mirror: into -o DIR. beside: next to the sources
  default-output:
  owns-outputs: false  # set a file in the way aside, rather than refuse
  scope:               # runs that differ in this leave each other's outputs alone
  installed-release:
  reversed: {}         # settings that --reverse replaces
  notes: []            # printed with the summary: texts, or {text, when}
  verify:
  trusted-only: []     # has no effect; older profiles may set it

  # What options set. A profile or hipify-cpp.yaml may set them too.
  target:
  release:
  arch: []
  cuda-arch: sm_70
  include: []
  ignore: []
  include-dirs: []
  defines: []
  compile-commands:
  cuda-path:
  mappings: []
  launch:
  in-place: false
  roc: false
  reverse: false
  comments: false
  strings: false
  keep-names: false
  build-files: false
  static-casts: false
  ast: false
  torch:
  torch-musa:
  patches:
  out-of-place-only: false
  extra-include-dirs: []

  # For checks and for code that serves several vendors.
  checks: {}
  undefines: []        # macros that the target's build never defines
  not-built: []        # globs: translated, but left out of the target's build
  header-folders: []   # below the root: where checks look for the project's headers
  check-words: {}      # the project's own wrappers, by the groups of parts/checks.yaml
  own-target-macros: []

  # Relative to the file that sets them.
  path-settings: [include-dirs, mappings, compile-commands, cuda-path, torch, torch-musa, patches]
