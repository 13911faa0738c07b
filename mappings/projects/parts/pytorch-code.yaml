# The code of PyTorch's hipify_python.py that pytorch-module.yaml imitates. Each definition has the
# digests of its forms in the releases 1.13, 2.0, 2.1, 2.3 to 2.10 and 2.13. Another form draws a
# `script-code` warning with its digest. Add that once the profile gives what that form gives.
version: 1
digests:
  _to_unix_path: ["965d036e"]
  match_extensions: ["1a05d555"]
  _fnmatch: ["104b8381"]
  matched_files_iter: ["f15dfd51", "e5b203e6", "edc78657"]
  preprocess_file_and_save_result: ["84ac7e09", "2ee976b2"]
  add_dim3: ["44d08efc", "afdbaeae"]
  RE_KERNEL_LAUNCH: ["13172139"]
  processKernelLaunches: ["15a73be5", "b5ec604"]
  extract_arguments: ["d03d83ca"]
  replace_math_functions: ["ac72195", "fe939bbd"]
  RE_SYNCTHREADS: ["fbfa1115"]
  hip_header_magic: ["1117ba75", "f8c597fb"]
  get_hip_file_path: ["c980e457", "b9ee64f3"]
  TrieNode: ["840b34a8"]
  Trie: ["7d0d1ff5", "ba8bf388", "4c42ac6e", "faf7636", "1e2cd932"]
  RE_CAFFE2_PREPROCESSOR: ["3f3da44e", "57a48b81"]
  RE_PYTORCH_PREPROCESSOR: ["dace305", "5e7e674d", "fd670281"]
  RE_QUOTE_HEADER: ["67546a71"]
  RE_ANGLE_HEADER: ["aa139b70"]
  RE_THC_GENERIC_FILE: ["ee31f618"]
  RE_CU_SUFFIX: ["3260f560"]
  preprocessor: ["c5c641ae", "982d57f0", "40dffadd", "b99c5e86", "30b10c80"]
  hipify: ["16b79729", "f3f7cc82"]
