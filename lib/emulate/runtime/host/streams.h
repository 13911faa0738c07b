// A stream does its work at once, in the order of the calls, unless it is capturing a graph.
#pragma once

#include "emulate/runtime/api.h"
#include "emulate/runtime/host/graphs.h"

namespace hipify::emulate {

struct Stream;
struct Event;

/// Whether the null handle means the per-thread stream: see per_thread_stream.cpp.
extern "C" __attribute__((visibility("hidden"))) volatile bool hipifyDefaultsToPerThreadStream;

void submit(Stream* stream, Work work);
bool isCapturing(Stream* stream);

/// What the host sees when it waits for the device.
void synchronize();

Work hostWork(void (*function)(void*), void* argument);
Work recordWork(Event* event);

}  // namespace hipify::emulate
