# --static-casts and --ast for HIP. See docs/ast.md.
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
    # The passes after this one cast kernel pointers, and keep lane masks 32 bits wide.
    rules: [{own-names: true}, {use: ast-hip-rules}]
