version: 1
extends: parts/generic
tables: [hip]
native-extensions: [.hip]
new-extensions: {.cu: .hip}
source-passes:
  - use: ast
  - use: compat
  - {pass: words}
  - {pass: launches, style: $launch, macro: hipLaunchKernelGGL}
