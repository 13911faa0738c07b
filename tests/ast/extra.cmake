add_dependencies(ast_tests hipify-cpp-ast)
