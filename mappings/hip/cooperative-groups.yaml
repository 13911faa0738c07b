version: 1
target: rocm
library: cooperative-groups
title: Cooperative groups
headers:
  cooperative_groups.h: hip/hip_cooperative_groups.h
  cooperative_groups/reduce.h: hip/hip_cooperative_groups.h
  cooperative_groups/memcpy_async.h: ~
  cooperative_groups/scan.h: ~
missing: [
  cooperative_groups::block_tile_memory, cooperative_groups::cluster_group,
  cooperative_groups::exclusive_scan, cooperative_groups::exclusive_scan_update,
  cooperative_groups::inclusive_scan, cooperative_groups::inclusive_scan_update,
  cooperative_groups::invoke_one, cooperative_groups::invoke_one_broadcast,
  cooperative_groups::labeled_partition, cooperative_groups::memcpy_async,
  cooperative_groups::reduce_store_async, cooperative_groups::reduce_update_async,
  cooperative_groups::this_cluster, cooperative_groups::wait, cooperative_groups::wait_prior]
groups:
  - kind: namespace
    same: [cooperative_groups]
