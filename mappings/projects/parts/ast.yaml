# --static-casts and --ast for a target whose device API is CUDA's. See docs/ast.md.
version: 1
items:
  - pass: ast
    when: {any: [$static-casts, $ast, $repair]}
    casts: $static-casts
    fixes: [$ast, $repair]
    cuda-path: $cuda-path
    compile-commands: $compile-commands
    include-dirs: $include-dirs
    defines: $defines
    rules: [{own-names: true}]
