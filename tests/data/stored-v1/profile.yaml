version: 1
extends: generic
ignore: [third_party]
mappings: [table.yaml]
last-passes:
  - pass: text
    for: "*.cu"
    rules: [{find: MY_CUDA_BUILD, replace: MY_HIP_BUILD}]
