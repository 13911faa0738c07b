# For a profile that starts from nothing but the defaults, which docs/settings.md lists.
version: 1

# What `{use: build-files}` reads.
settings:
  build-file-passes: []  # After the built-in one.
  python-passes: []
  never-sources: [.git/*, "*/.git/*", CMakeFiles/*, "*/CMakeFiles/*"]
