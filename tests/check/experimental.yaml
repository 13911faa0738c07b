version: 1
groups:
  - experimental: true
    names: {cudaTrial: hipTrial}
