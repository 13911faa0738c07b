# A PyTorch extension for MUSA: `generic` with PyTorch's own names, as torch_musa ports extensions.
version: 1
extends: generic
tables: [musa, torch-musa]
default-output: '{root}_musa'
build-files: true
python-if-has: ''
member-names: {is_cuda: is_privateuseone}
runtime-header: musa_runtime.h
macro-renames: {__NVCC__: __MUSACC__}
first-passes:
  - pass: text
    rules:
      # The old class that type() returns knows nothing of other backends.
      - {regex: '\btype\(\)\s*\.\s*is_cuda\(\)', needs: is_cuda, replace: is_privateuseone()}
      - {regex: '(\.|->)cuda\(\)', needs: cuda(), replace: '\1to(c10::kPrivateUse1)'}
      # The backend of an operator's registration.
      - {regex: '(\b[A-Z_]*IMPL\w*\(\s*[\w:]+\s*,\s*)CUDA(\s*,)', needs: IMPL, replace: '\1PrivateUse1\2'}
      - {regex: '((?:\bDevice|\bdevice|\.to)\(\s*")cuda((?::\d+)?")', needs: '"cuda', replace: '\1musa\2'}
