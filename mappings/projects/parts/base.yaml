# For a profile that starts from nothing but the defaults, which docs/settings.md lists.
version: 1
