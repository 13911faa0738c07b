# --repair for HIP, from the headers of ROCm 6.4 and 7.2. See docs/repair.md.
version: 1
items:
  # This much needs no parse. <thrust/device_vector.h> brings in the other headers.
  - pass: missing-includes
    when: {all: [$runtime-header, {not: $reverse}]}
    namespace: thrust
    after: [thrust/]
    only:
      [thrust/adjacent_difference.h, thrust/binary_search.h, thrust/complex.h, thrust/count.h,
       thrust/device_free.h, thrust/device_malloc.h, thrust/execution_policy.h, thrust/extrema.h,
       thrust/gather.h, thrust/host_vector.h, thrust/inner_product.h,
       thrust/iterator/constant_iterator.h, thrust/iterator/discard_iterator.h, thrust/logical.h,
       thrust/merge.h, thrust/partition.h, thrust/remove.h, thrust/reverse.h, thrust/sequence.h,
       thrust/set_operations.h, thrust/sort.h, thrust/tabulate.h, thrust/transform_reduce.h,
       thrust/transform_scan.h, thrust/unique.h]
    headers: &thrust
      thrust/adjacent_difference.h: [adjacent_difference]
      thrust/advance.h: [advance, next, prev]
      thrust/binary_search.h: [binary_search, equal_range, lower_bound, upper_bound]
      thrust/complex.h: [complex]
      thrust/copy.h: [copy, copy_if, copy_n]
      thrust/count.h: [count, count_if]
      thrust/device_free.h: [device_free]
      thrust/device_malloc.h: [device_malloc]
      thrust/device_ptr.h: [device_pointer_cast, device_ptr]
      thrust/device_vector.h: [device_vector]
      thrust/distance.h: [distance]
      thrust/equal.h: [equal]
      thrust/execution_policy.h: [device, host, seq]
      thrust/extrema.h: [max, max_element, min, min_element, minmax_element]
      thrust/fill.h: [fill, fill_n]
      thrust/find.h: [find, find_if, find_if_not]
      thrust/for_each.h: [for_each, for_each_n]
      thrust/functional.h: [divides, equal_to, greater, identity, less, maximum, minimum, minus, multiplies, negate, plus]
      thrust/gather.h: [gather, gather_if]
      thrust/generate.h: [generate, generate_n]
      thrust/host_vector.h: [host_vector]
      thrust/inner_product.h: [inner_product]
      thrust/iterator/constant_iterator.h: [constant_iterator, make_constant_iterator]
      thrust/iterator/counting_iterator.h: [counting_iterator, make_counting_iterator]
      thrust/iterator/discard_iterator.h: [discard_iterator, make_discard_iterator]
      thrust/iterator/permutation_iterator.h: [permutation_iterator, make_permutation_iterator]
      thrust/iterator/reverse_iterator.h: [reverse_iterator, make_reverse_iterator]
      thrust/iterator/transform_iterator.h: [transform_iterator, make_transform_iterator]
      thrust/iterator/zip_iterator.h: [zip_iterator, make_zip_iterator]
      thrust/logical.h: [all_of, any_of, none_of]
      thrust/merge.h: [merge, merge_by_key]
      thrust/mismatch.h: [mismatch]
      thrust/pair.h: [make_pair, pair]
      thrust/partition.h: [partition, partition_copy, stable_partition]
      thrust/reduce.h: [reduce, reduce_by_key]
      thrust/remove.h: [remove, remove_copy, remove_copy_if, remove_if]
      thrust/replace.h: [replace, replace_copy, replace_if]
      thrust/reverse.h: [reverse, reverse_copy]
      thrust/scan.h: [exclusive_scan, exclusive_scan_by_key, inclusive_scan, inclusive_scan_by_key]
      thrust/scatter.h: [scatter, scatter_if]
      thrust/sequence.h: [sequence]
      thrust/set_operations.h: [set_difference, set_intersection, set_union]
      thrust/sort.h: [is_sorted, sort, sort_by_key, stable_sort, stable_sort_by_key]
      thrust/swap.h: [swap, swap_ranges]
      thrust/system_error.h: [system_error]
      thrust/tabulate.h: [tabulate]
      thrust/transform.h: [transform, transform_if]
      thrust/transform_reduce.h: [transform_reduce]
      thrust/transform_scan.h: [transform_exclusive_scan, transform_inclusive_scan]
      thrust/tuple.h: [get, make_tuple, tie, tuple]
      thrust/unique.h: [unique, unique_by_key, unique_by_key_copy, unique_copy]
  - pass: missing-includes
    when: {all: [$runtime-header, {not: $reverse}]}
    after: [hipcub/, hipblas/, hipblaslt/]
    headers: {hip/hip_bf16.h: [__hip_bfloat16, __hip_bfloat162]}
  - pass: repair
    when: {all: [$repair, {not: $reverse}]}
    toolkit-prefixes: [hip, roc, miopen, nccl]
    # Integers in CUDA, and pointers in HIP.
    integer-handles:
      [hipDeviceptr_t, hipTextureObject_t, hipSurfaceObject_t, hipMemGenericAllocationHandle_t]
    small-handles: [hipfftHandle]
    # Each a type of its own in CUDA, and `void*` in HIP.
    pointer-handles:
      [hipblasHandle_t, hipblasLtHandle_t, hipsparseHandle_t, hipsparseMatDescr_t,
       hipsparseHybMat_t, hipsparseColorInfo_t, hipsparseSpVecDescr_t, hipsparseDnVecDescr_t,
       hipsparseSpMatDescr_t, hipsparseDnMatDescr_t, hipsolverHandle_t, hipsolverDnHandle_t,
       hipsolverSpHandle_t, hipsolverRfHandle_t, hipsolverGesvdjInfo_t, hipsolverSyevjInfo_t,
       hipsolverDnParams_t, hipExternalMemory_t, hipExternalSemaphore_t]
    vector-template: HIP_vector_type
    # Where a library declares its names. Clang knows those of the standard library.
    headers:
      thrust: *thrust
