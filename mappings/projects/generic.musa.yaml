version: 1
extends: parts/generic
tables: [musa]
native-extensions: [.mu, .muh]
new-extensions: {.cu: .mu, .cuh: .muh}
source-passes:
  - {pass: words}
  - {pass: launches, style: $launch}
