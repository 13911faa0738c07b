# Any project, for any target. Meaning comes first: what is not certain stays, and is reported.
version: 1
settings:
  extensions: [.cu, .cuh, .c, .cc, .cpp, .cxx, .c++, .h, .hh, .hpp, .hxx, .h++, .inl, .hip, .mu, .muh]
  # Written for the target already: copied as they are.
  native-extensions: []
  new-extensions: {}
  source-passes: []

sources:
  - {use: build-files, when: $build-files}
  - select:
      any: {is: $extensions, of: extension, ignore-case: true}
      not: [.git/*, "*/.git/*", "*/CMakeFiles/*", CMakeFiles/*]
    named-files: true
    follow-includes: true
    paths:
      - {in: extension, replace: $new-extensions, when: {not: $keep-names}}
    passes: $source-passes
