version: 1
extends: parts/generic
tables: [musa]
native-extensions: [.mu, .muh]
new-extensions: {.cu: .mu, .cuh: .muh}
source-passes:
  - use: ast
  - {pass: words}
  - {pass: launches, style: $launch}
