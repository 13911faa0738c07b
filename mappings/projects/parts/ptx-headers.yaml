# The headers for PTX that are plain C++. The inline-ptx pass asks for those that it needs.
version: 1
items:
  - file: hipify_compat_ptx.h
    names: [hipify_ptx]
  - file: hipify_compat_ptx_integer.h
  - file: hipify_compat_ptx_float.h
  - file: hipify_compat_ptx_half.h
  - file: hipify_compat_ptx_convert.h
  - file: hipify_compat_ptx_video.h
