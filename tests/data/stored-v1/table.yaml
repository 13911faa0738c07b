version: 1
target: rocm
library: mine
names:
  myCudaGemm: {to: myHipGemm, roc: my_roc_gemm, added: "6.2"}
headers:
  my/cuda/*.cuh: my/hip/*.hpp
groups:
  - naming: {Cuda: Hip}
    by-rule: [myCudaName]
    same: [myCommon]
    missing: [myCudaOnly]
