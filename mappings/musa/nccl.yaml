version: 1
target: musa
library: nccl
title: NCCL to MCCL
naming: {Cuda: Musa, nccl: mccl, NCCL: MCCL}
headers:
  nccl.h: mccl.h
by-rule: [
  NCCL_UNIQUE_ID_BYTES, ncclAllGather, ncclAllReduce, ncclAvg, ncclBcast, ncclBfloat16,
  ncclBroadcast, ncclChar, ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommDestroy,
  ncclCommFinalize, ncclCommGetAsyncError, ncclCommInitAll, ncclCommInitRank, ncclCommUserRank,
  ncclComm_t, ncclDataType_t, ncclDouble, ncclFloat, ncclFloat16, ncclFloat32, ncclFloat64,
  ncclGather, ncclGetErrorString, ncclGetLastError, ncclGetUniqueId, ncclGetVersion, ncclGroupEnd,
  ncclGroupStart, ncclHalf, ncclInProgress, ncclInt, ncclInt32, ncclInt64, ncclInt8,
  ncclInternalError, ncclInvalidArgument, ncclInvalidUsage, ncclMax, ncclMaxRedOp, ncclMemFree,
  ncclMin, ncclNumOps, ncclNumOps_dummy, ncclNumResults, ncclNumTypes, ncclProd, ncclRecv,
  ncclRedOpCreatePreMulSum, ncclRedOpDestroy, ncclRedOp_dummy_t, ncclRedOp_t, ncclReduce,
  ncclReduceScatter, ncclRemoteError, ncclResult_t, ncclScalarDevice, ncclScalarHostImmediate,
  ncclScalarResidence_t, ncclScatter, ncclSend, ncclSuccess, ncclSum, ncclSystemError, ncclUint32,
  ncclUint64, ncclUint8, ncclUnhandledCudaError, ncclUniqueId]
