#include "emulate/runtime/host/streams.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <set>

#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {

/// The graph being captured, and the nodes that the next one will depend on.
struct Capture {
  Graph* graph = nullptr;
  std::vector<Node*> last;
};

struct Stream {
  unsigned flags = 0;
  int priority = 0;
  Capture capture;
  bool beganCapture = false;
};

struct Event {
  bool isTimed = true;
  std::optional<std::chrono::steady_clock::time_point> time;
  Capture capture;
};

namespace {

constexpr uintptr_t kLegacyStream = 1;
constexpr uintptr_t kPerThreadStream = 2;
constexpr unsigned kNonBlocking = 1;
constexpr unsigned kDisableTiming = 2;
constexpr int kLeastPriority = 1;
constexpr int kGreatestPriority = -1;

Handles<Stream> streams;
Handles<Event> events;
Stream nullStream;
Stream perThreadStream;

Stream& streamAt(Stream* handle) {
  if (!handle) return hipifyDefaultsToPerThreadStream ? perThreadStream : nullStream;
  if (addressOf(handle) == kLegacyStream) return nullStream;
  return addressOf(handle) == kPerThreadStream ? perThreadStream : streams.at(handle);
}

/// Whether all that other streams captured leads to the last nodes of this one.
bool isJoined(const Capture& capture) {
  std::set<const Node*> reached(capture.last.begin(), capture.last.end());
  const std::list<Node>& nodes = capture.graph->nodes;
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    if (!reached.contains(&*node)) return false;
    reached.insert(node->dependencies.begin(), node->dependencies.end());
  }
  return true;
}

}  // namespace

void submit(Stream* stream, Work work) {
  Capture& capture = streamAt(stream).capture;
  if (!capture.graph) return work.run();
  capture.last = {&capture.graph->nodes.emplace_back(Node{std::move(work), capture.last})};
}

bool isCapturing(Stream* stream) { return streamAt(stream).capture.graph != nullptr; }

void synchronize() { flushPrinted(); }

Work hostWork(void (*function)(void*), void* argument) {
  require(function != nullptr);
  return {Work::Kind::Host, [=] {
            synchronize();
            function(argument);
          }};
}

Work recordWork(Event* event) {
  events.at(event);
  return {Work::Kind::Record, [=] { events.at(event).time = std::chrono::steady_clock::now(); }};
}

HIPIFY_EXPORT Status hipStreamCreateWithPriority(Stream** stream, unsigned flags, int priority) {
  return api([&] {
    require(stream != nullptr && flags <= kNonBlocking);
    *stream = streams.add({flags, std::clamp(priority, kGreatestPriority, kLeastPriority)});
  });
}
HIPIFY_EXPORT Status hipStreamCreateWithFlags(Stream** stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
HIPIFY_EXPORT Status hipStreamCreate(Stream** stream) {
  return hipStreamCreateWithFlags(stream, 0);
}
HIPIFY_EXPORT Status hipStreamDestroy(Stream* stream) {
  return api([&] { streams.remove(stream); });
}

HIPIFY_EXPORT Status hipStreamSynchronize(Stream* stream) {
  return api([&] {
    require(!isCapturing(stream), Status::StreamCaptureUnsupported);
    synchronize();
  });
}
HIPIFY_EXPORT Status hipStreamQuery(Stream* stream) { return hipStreamSynchronize(stream); }

HIPIFY_EXPORT Status hipStreamGetFlags(Stream* stream, unsigned* flags) {
  return api([&] { given(flags) = streamAt(stream).flags; });
}
HIPIFY_EXPORT Status hipStreamGetPriority(Stream* stream, int* priority) {
  return api([&] { given(priority) = streamAt(stream).priority; });
}
HIPIFY_EXPORT int hipGetStreamDeviceId(Stream* stream) {
  return api([&] { streamAt(stream); }) == Status::Success ? 0 : -1;
}
HIPIFY_EXPORT Status hipStreamGetDevice(Stream* stream, int* device) {
  return api([&] {
    streamAt(stream);
    given(device) = 0;
  });
}

HIPIFY_EXPORT Status hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least) *least = kLeastPriority;
  if (greatest) *greatest = kGreatestPriority;
  return Status::Success;
}

HIPIFY_EXPORT Status hipLaunchHostFunc(Stream* stream, void (*function)(void*), void* argument) {
  return api([&] { submit(stream, hostWork(function, argument)); });
}

HIPIFY_EXPORT Status hipStreamAddCallback(Stream* stream, void (*callback)(Stream*, Status, void*),
                                          void* argument, unsigned flags) {
  const Status status =
      callback && flags == 0 ? hipStreamSynchronize(stream) : lastError() = Status::InvalidValue;
  if (status == Status::Success) callback(stream, status, argument);
  return status;
}

HIPIFY_EXPORT Status hipEventCreateWithFlags(Event** event, unsigned flags) {
  return api([&] {
    require(event != nullptr);
    *event = events.add({.isTimed = !(flags & kDisableTiming)});
  });
}
HIPIFY_EXPORT Status hipEventCreate(Event** event) { return hipEventCreateWithFlags(event, 0); }
HIPIFY_EXPORT Status hipEventDestroy(Event* event) {
  return api([&] { events.remove(event); });
}

HIPIFY_EXPORT Status hipEventRecordWithFlags(Event* event, Stream* stream, unsigned isExternal) {
  return api([&] {
    if (isExternal || !isCapturing(stream)) submit(stream, recordWork(event));
    events.at(event).capture = isExternal ? Capture{} : streamAt(stream).capture;
  });
}
HIPIFY_EXPORT Status hipEventRecord(Event* event, Stream* stream) {
  return hipEventRecordWithFlags(event, stream, 0);
}

HIPIFY_EXPORT Status hipEventSynchronize(Event* event) {
  return api([&] {
    events.at(event);
    synchronize();
  });
}
HIPIFY_EXPORT Status hipEventQuery(Event* event) { return hipEventSynchronize(event); }

HIPIFY_EXPORT Status hipEventElapsedTime(float* milliseconds, Event* first, Event* second) {
  return api([&] {
    const Event& start = events.at(first);
    const Event& end = events.at(second);
    require(start.isTimed && end.isTimed && start.time && end.time, Status::InvalidHandle);
    given(milliseconds) = std::chrono::duration<float, std::milli>(*end.time - *start.time).count();
  });
}

/// Waiting for an event that was captured brings the stream into that capture.
HIPIFY_EXPORT Status hipStreamWaitEvent(Stream* stream, Event* event) {
  return api([&] {
    Capture& capture = streamAt(stream).capture;
    const Capture& awaited = events.at(event).capture;
    if (!awaited.graph) return;
    require(&streamAt(stream) != &nullStream, Status::StreamCaptureIsolation);
    require(!capture.graph || capture.graph == awaited.graph, Status::StreamCaptureMerge);
    capture.graph = awaited.graph;
    for (Node* node : awaited.last) {
      if (std::ranges::count(capture.last, node) == 0) capture.last.push_back(node);
    }
  });
}

HIPIFY_EXPORT Status hipStreamBeginCapture(Stream* handle) {
  return api([&] {
    Stream& stream = streamAt(handle);
    require(&stream != &nullStream, Status::StreamCaptureUnsupported);
    require(!stream.capture.graph, Status::IllegalState);
    stream.capture = {newGraph()};
    stream.beganCapture = true;
  });
}

HIPIFY_EXPORT Status hipStreamEndCapture(Stream* handle, Graph** graph) {
  return api([&] {
    Stream& stream = streamAt(handle);
    const Capture capture = stream.capture;
    require(capture.graph != nullptr, Status::IllegalState);
    require(stream.beganCapture, Status::StreamCaptureUnmatched);
    stream.beganCapture = false;
    const auto end = [&](Capture& other) {
      if (other.graph == capture.graph) other = {};
    };
    end(perThreadStream.capture);
    for (const auto& other : streams) end(other.second->capture);
    for (const auto& event : events) end(event.second->capture);
    given(graph) = isJoined(capture) ? capture.graph : nullptr;
    require(*graph != nullptr, Status::StreamCaptureUnjoined);
  });
}

HIPIFY_EXPORT Status hipStreamGetCaptureInfo(Stream* stream, int* status, uint64_t* id) {
  return api([&] {
    given(status) = isCapturing(stream);
    if (id && *status) *id = addressOf(streamAt(stream).capture.graph);
  });
}
HIPIFY_EXPORT Status hipStreamIsCapturing(Stream* stream, int* status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

}  // namespace hipify::emulate
