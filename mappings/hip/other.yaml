version: 1
target: rocm
library: other
title: NVIDIA libraries with no drop-in counterpart
headers:
  cufile.h: ~
  cudss.h: ~
  cudla.h: ~
  nvgraph.h: ~
  nvcomp.h: ~
  nvEncodeAPI.h: ~
  nvscibuf.h: ~
  nvscisync.h: ~
  nvscierror.h: ~
groups:
  - note: "hipSPARSELt (hipsparselt/hipsparselt.h) has a similar interface"
    headers:
      cusparseLt.h: ~
  - note: "the nearest to CUPTI is ROCprofiler-SDK, with a different interface"
    headers:
      cupti.h: ~
      cupti_activity.h: ~
      cupti_activity_deprecated.h: ~
      cupti_callbacks.h: ~
      cupti_checkpoint.h: ~
      cupti_common.h: ~
      cupti_driver_cbid.h: ~
      cupti_events.h: ~
      cupti_metrics.h: ~
      cupti_nvtx_cbid.h: ~
      cupti_pcsampling.h: ~
      cupti_pcsampling_util.h: ~
      cupti_pmsampling.h: ~
      cupti_profiler_host.h: ~
      cupti_profiler_target.h: ~
      cupti_range_profiler.h: ~
      cupti_result.h: ~
      cupti_runtime_cbid.h: ~
      cupti_sass_metrics.h: ~
      cupti_target.h: ~
      cupti_version.h: ~
      nvperf_common.h: ~
      nvperf_cuda_host.h: ~
      nvperf_host.h: ~
      nvperf_target.h: ~
  - note: "the nearest to CUTLASS is Composable Kernel, with a different interface"
    headers:
      cutlass/*: ~
  - note: "the nearest to NPP is RPP, with a different interface"
    headers:
      npp.h: ~
      nppcore.h: ~
      nppdefs.h: ~
      nppi.h: ~
      nppi_arithmetic_and_logical_operations.h: ~
      nppi_color_conversion.h: ~
      nppi_data_exchange_and_initialization.h: ~
      nppi_filtering_functions.h: ~
      nppi_geometry_transforms.h: ~
      nppi_linear_transforms.h: ~
      nppi_morphological_operations.h: ~
      nppi_statistics_functions.h: ~
      nppi_support_functions.h: ~
      nppi_threshold_and_compare_operations.h: ~
      npps.h: ~
      npps_arithmetic_and_logical_operations.h: ~
      npps_conversion_functions.h: ~
      npps_filtering_functions.h: ~
      npps_initialization.h: ~
      npps_statistics_functions.h: ~
      npps_support_functions.h: ~
  - note: "the nearest to NVDEC is rocDecode, with a different interface"
    headers:
      nvcuvid.h: ~
      cuviddec.h: ~
  - note: "the nearest to NVML is AMD SMI, with a different interface"
    headers:
      nvml.h: ~
  - note: "the nearest to NVSHMEM is rocSHMEM, with a different interface"
    headers:
      nvshmem.h: ~
      nvshmemx.h: ~
  - note: "the nearest to OptiX is HIP RT, with a different interface"
    headers:
      optix.h: ~
  - note: "the nearest to TensorRT is MIGraphX, with a different interface"
    headers:
      NvInfer.h: ~
      NvOnnxParser.h: ~
  - note: "the nearest to nvJPEG is rocJPEG, with a different interface"
    headers:
      nvjpeg.h: ~
      nvjpeg2k.h: ~
