version: 1
target: rocm
library: nccl
title: NCCL to RCCL
headers:
  nccl.h: rccl/rccl.h
  nccl_net.h: rccl/nccl_net.h
  nccl_device.h: ~
same: [
  NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH, NCCL_SUFFIX, NCCL_UNIQUE_ID_BYTES, NCCL_VERSION,
  NCCL_VERSION_CODE, ncclAllGather, ncclAllReduce, ncclAvg, ncclBcast, ncclBfloat16, ncclBroadcast,
  ncclChar, ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommDestroy, ncclCommGetAsyncError,
  ncclCommInitAll, ncclCommInitRank, ncclCommUserRank, ncclComm_t, ncclDataType_t, ncclDouble,
  ncclFloat, ncclFloat16, ncclFloat32, ncclFloat64, ncclGather, ncclGetErrorString,
  ncclGetLastError, ncclGetUniqueId, ncclGetVersion, ncclGroupEnd, ncclGroupStart, ncclHalf,
  ncclInt, ncclInt32, ncclInt64, ncclInt8, ncclInternalError, ncclInvalidArgument, ncclInvalidUsage,
  ncclMax, ncclMaxRedOp, ncclMin, ncclNumOps, ncclNumOps_dummy, ncclNumResults, ncclNumTypes,
  ncclProd, ncclRecv, ncclRedOpCreatePreMulSum, ncclRedOpDestroy, ncclRedOp_dummy_t, ncclRedOp_t,
  ncclReduce, ncclReduceScatter, ncclRemoteError, ncclResult_t, ncclScalarDevice,
  ncclScalarHostImmediate, ncclScalarResidence_t, ncclScatter, ncclSend, ncclSuccess, ncclSum,
  ncclSystemError, ncclUint32, ncclUint64, ncclUint8, ncclUnhandledCudaError, ncclUniqueId]
