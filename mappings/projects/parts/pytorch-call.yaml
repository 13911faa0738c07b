# hipify() with is_pytorch_extension=False: the rules for PyTorch's own tree, on the files that
# the call names rather than those of build_amd.py.
version: 1
extends: pytorch
reader: hipify-call
root-marker: []
scope: [$script-includes, $script-ignores, $extra-files, $extensions]
settings:
  call-includes: []
  call-ignores: []
  call-extensions: []
  call-header-extensions: []
  header-include-dirs: []
  extra-files-only: false
  skip-in-place-files: {all: [$out-of-place-only, $obeys-out-of-place-only]}
