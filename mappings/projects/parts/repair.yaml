# A target that Clang cannot parse for has no repairs: --repair does only what --ast does.
version: 1
items: []
