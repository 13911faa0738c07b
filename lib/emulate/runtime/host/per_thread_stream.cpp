// With a per-thread default stream, ROCm's headers add `_spt` to the functions that take a stream.
// Each is its plain twin, and from its first call the whole program counts as built that way.

#include "emulate/runtime/host/streams.h"

namespace hipify::emulate {

__attribute__((used)) volatile bool hipifyDefaultsToPerThreadStream = false;

}  // namespace hipify::emulate

// A jump passes the arguments on, whatever they are.
asm(R"(
  .pushsection .text
  .macro twins name, rest:vararg
  .globl hip\name\()_spt
  .type hip\name\()_spt, @function
hip\name\()_spt:
  movb $1, hipifyDefaultsToPerThreadStream(%rip)
  jmp hip\name\()@PLT
  .ifnb \rest
  twins \rest
  .endif
  .endm
  twins EventRecord, GraphLaunch, LaunchCooperativeKernel, LaunchHostFunc, LaunchKernel, Memcpy
  twins Memcpy2D, Memcpy2DAsync, Memcpy2DFromArray, Memcpy2DFromArrayAsync, Memcpy2DToArray
  twins Memcpy2DToArrayAsync, Memcpy3D, Memcpy3DAsync, MemcpyAsync, MemcpyFromArray
  twins MemcpyFromSymbol, MemcpyFromSymbolAsync, MemcpyToSymbol, MemcpyToSymbolAsync, Memset
  twins Memset2D, Memset2DAsync, Memset3D, Memset3DAsync, MemsetAsync, StreamAddCallback
  twins StreamBeginCapture, StreamEndCapture, StreamGetCaptureInfo, StreamGetFlags
  twins StreamGetPriority, StreamIsCapturing, StreamQuery, StreamSynchronize, StreamWaitEvent
  .purgem twins
  .popsection
)");
