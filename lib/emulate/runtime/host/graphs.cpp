// A graph runs its nodes one by one, in an order that their dependencies allow.
#include "emulate/runtime/host/graphs.h"

#include <algorithm>
#include <set>
#include <span>

#include "emulate/runtime/host/copies.h"
#include "emulate/runtime/host/launches.h"
#include "emulate/runtime/host/streams.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

struct Executable {
  struct Step {
    /// Only to know it by: the graph may be gone.
    const Node* origin;
    size_t position;
    Work work;
  };
  std::vector<Step> steps;
};

struct KernelParameters {
  Dim3 threads;
  void** extra;
  const void* kernel;
  Dim3 blocks;
  void** arguments;
  unsigned sharedBytes;
};

struct FillParameters {
  char* to;
  unsigned elementSize;
  size_t height;
  size_t pitch;
  unsigned value;
  size_t width;
};

struct HostParameters {
  void (*function)(void*);
  void* argument;
};

Handles<Graph> graphs;
Handles<Executable> executables;

Graph& graphAt(const Graph* handle) { return graphs.at(handle, Status::InvalidValue); }
Executable& executableAt(const Executable* handle) {
  return executables.at(handle, Status::InvalidValue);
}

bool holds(const Graph& graph, const Node* node) {
  return std::ranges::any_of(graph.nodes, [&](const Node& it) { return &it == node; });
}

Node& nodeAt(Node* node) {
  require(
      std::ranges::any_of(graphs, [&](const auto& graph) { return holds(*graph.second, node); }));
  return *node;
}

Work workFor(const KernelParameters& it) {
  if (it.extra) refuse("a kernel node whose arguments are in `extra`");
  return kernelWork(it.kernel, it.blocks, it.threads, it.arguments, it.sharedBytes);
}
Work workFor(const FillParameters& it) {
  require(it.elementSize == 1 || it.elementSize == 2 || it.elementSize == 4);
  const size_t pitch = it.height > 1 ? it.pitch : it.width * it.elementSize;
  return fillWork({it.to, pitch}, it.value, it.elementSize, {it.width, it.height});
}
Work workFor(const HostParameters& it) { return hostWork(it.function, it.argument); }
Work workFor(const CopyParameters& it) { return copyWork(it); }

Work workFor(const Executable& executable) {
  return {Work::Kind::Graph, [executable] {
            for (const Executable::Step& step : executable.steps) step.work.run();
          }};
}

Executable instantiate(const Graph& graph) {
  Executable executable;
  std::set<const Node*> done;
  while (done.size() < graph.nodes.size()) {
    const size_t before = done.size();
    size_t position = 0;
    for (const Node& node : graph.nodes) {
      const bool isReady =
          std::ranges::all_of(node.dependencies, [&](Node* it) { return done.contains(it); });
      if (isReady && done.insert(&node).second)
        executable.steps.push_back({&node, position, node.work});
      ++position;
    }
    require(done.size() > before);
  }
  return executable;
}

template <typename MakeWork>
Status addNode(Node** node, Graph* handle, Node* const* after, size_t count, MakeWork make) {
  return api([&] {
    Graph& graph = graphAt(handle);
    require(node != nullptr && (after != nullptr || count == 0));
    for (const Node* other : std::span(after, count)) require(holds(graph, other));
    *node = &graph.nodes.emplace_back(Node{make(), {after, after + count}});
  });
}

void replaceWork(Work& old, Work work) {
  require(old.kind == work.kind);
  old = std::move(work);
}

template <typename Parameters>
Status setParameters(Node* node, const Parameters* parameters) {
  return api([&] { replaceWork(nodeAt(node).work, workFor(given(parameters))); });
}

template <typename Parameters>
Status setParameters(Executable* handle, const Node* node, const Parameters* parameters) {
  return api([&] {
    std::vector<Executable::Step>& steps = executableAt(handle).steps;
    const auto step = std::ranges::find(steps, node, &Executable::Step::origin);
    require(step != steps.end());
    replaceWork(step->work, workFor(given(parameters)));
  });
}

/// Gives the count alone if there is no list to fill.
Status listNodes(Graph* graph, Node** nodes, size_t* count, bool rootsOnly) {
  return api([&] {
    const size_t room = nodes ? given(count) : SIZE_MAX;
    given(count) = 0;
    for (Node& node : graphAt(graph).nodes) {
      if (*count == room || (rootsOnly && !node.dependencies.empty())) continue;
      if (nodes) nodes[*count] = &node;
      ++*count;
    }
  });
}

}  // namespace

Graph* newGraph() { return graphs.add(); }

HIPIFY_EXPORT Status hipGraphCreate(Graph** graph, unsigned flags) {
  return api([&] {
    require(graph != nullptr && flags == 0);
    *graph = newGraph();
  });
}
HIPIFY_EXPORT Status hipGraphDestroy(Graph* graph) {
  return api([&] { graphs.remove(graph, Status::InvalidValue); });
}

HIPIFY_EXPORT Status hipGraphClone(Graph** clone, Graph* original) {
  return api([&] {
    const Graph& graph = graphAt(original);
    given(clone) = newGraph();
    std::map<const Node*, Node*> copies;
    for (const Node& node : graph.nodes) copies[&node] = &(*clone)->nodes.emplace_back(node);
    for (Node& node : (*clone)->nodes) {
      for (Node*& dependency : node.dependencies) dependency = copies[dependency];
    }
  });
}

HIPIFY_EXPORT Status hipGraphAddKernelNode(Node** node, Graph* graph, Node* const* after,
                                           size_t count, const KernelParameters* parameters) {
  return addNode(node, graph, after, count, [&] { return workFor(given(parameters)); });
}
HIPIFY_EXPORT Status hipGraphKernelNodeSetParams(Node* node, const KernelParameters* parameters) {
  return setParameters(node, parameters);
}
HIPIFY_EXPORT Status hipGraphExecKernelNodeSetParams(Executable* executable, Node* node,
                                                     const KernelParameters* parameters) {
  return setParameters(executable, node, parameters);
}

HIPIFY_EXPORT Status hipGraphAddMemsetNode(Node** node, Graph* graph, Node* const* after,
                                           size_t count, const FillParameters* parameters) {
  return addNode(node, graph, after, count, [&] { return workFor(given(parameters)); });
}
HIPIFY_EXPORT Status hipGraphMemsetNodeSetParams(Node* node, const FillParameters* parameters) {
  return setParameters(node, parameters);
}
HIPIFY_EXPORT Status hipGraphExecMemsetNodeSetParams(Executable* executable, Node* node,
                                                     const FillParameters* parameters) {
  return setParameters(executable, node, parameters);
}

HIPIFY_EXPORT Status hipGraphAddHostNode(Node** node, Graph* graph, Node* const* after,
                                         size_t count, const HostParameters* parameters) {
  return addNode(node, graph, after, count, [&] { return workFor(given(parameters)); });
}
HIPIFY_EXPORT Status hipGraphHostNodeSetParams(Node* node, const HostParameters* parameters) {
  return setParameters(node, parameters);
}
HIPIFY_EXPORT Status hipGraphExecHostNodeSetParams(Executable* executable, Node* node,
                                                   const HostParameters* parameters) {
  return setParameters(executable, node, parameters);
}

HIPIFY_EXPORT Status hipGraphAddMemcpyNode(Node** node, Graph* graph, Node* const* after,
                                           size_t count, const CopyParameters* parameters) {
  return addNode(node, graph, after, count, [&] { return workFor(given(parameters)); });
}
HIPIFY_EXPORT Status hipGraphMemcpyNodeSetParams(Node* node, const CopyParameters* parameters) {
  return setParameters(node, parameters);
}
HIPIFY_EXPORT Status hipGraphExecMemcpyNodeSetParams(Executable* executable, Node* node,
                                                     const CopyParameters* parameters) {
  return setParameters(executable, node, parameters);
}

HIPIFY_EXPORT Status hipGraphAddMemcpyNode1D(Node** node, Graph* graph, Node* const* after,
                                             size_t count, void* to, const void* from, size_t size,
                                             unsigned direction) {
  return addNode(node, graph, after, count, [&] { return copyWork(to, from, size, direction); });
}
HIPIFY_EXPORT Status hipGraphAddEmptyNode(Node** node, Graph* graph, Node* const* after,
                                          size_t count) {
  return addNode(node, graph, after, count, [] { return Work{Work::Kind::Empty, [] {}}; });
}
HIPIFY_EXPORT Status hipGraphAddEventRecordNode(Node** node, Graph* graph, Node* const* after,
                                                size_t count, Event* event) {
  return addNode(node, graph, after, count, [&] { return recordWork(event); });
}
HIPIFY_EXPORT Status hipGraphAddChildGraphNode(Node** node, Graph* graph, Node* const* after,
                                               size_t count, Graph* child) {
  return addNode(node, graph, after, count, [&] { return workFor(instantiate(graphAt(child))); });
}

HIPIFY_EXPORT Status hipGraphAddDependencies(Graph* handle, Node* const* from, Node* const* to,
                                             size_t count) {
  return api([&] {
    const Graph& graph = graphAt(handle);
    for (size_t at = 0; at < count; ++at) {
      require(from && to && from[at] != to[at] && holds(graph, from[at]) && holds(graph, to[at]));
      to[at]->dependencies.push_back(from[at]);
    }
  });
}

HIPIFY_EXPORT Status hipGraphGetNodes(Graph* graph, Node** nodes, size_t* count) {
  return listNodes(graph, nodes, count, false);
}
HIPIFY_EXPORT Status hipGraphGetRootNodes(Graph* graph, Node** nodes, size_t* count) {
  return listNodes(graph, nodes, count, true);
}
HIPIFY_EXPORT Status hipGraphNodeGetType(Node* node, Work::Kind* kind) {
  return api([&] { given(kind) = nodeAt(node).work.kind; });
}

HIPIFY_EXPORT Status hipGraphInstantiate(Executable** executable, Graph* graph) {
  return api([&] { given(executable) = executables.add(instantiate(graphAt(graph))); });
}
HIPIFY_EXPORT Status hipGraphInstantiateWithFlags(Executable** executable, Graph* graph) {
  return hipGraphInstantiate(executable, graph);
}
HIPIFY_EXPORT Status hipGraphExecDestroy(Executable* executable) {
  return api([&] { executables.remove(executable, Status::InvalidValue); });
}
HIPIFY_EXPORT Status hipGraphUpload(Executable* executable) {
  return api([&] { executableAt(executable); });
}
HIPIFY_EXPORT Status hipGraphLaunch(Executable* executable, Stream* stream) {
  return api([&] { submit(stream, workFor(executableAt(executable))); });
}

HIPIFY_EXPORT Status hipGraphExecUpdate(Executable* handle, Graph* graph, Node** culprit,
                                        int* result) {
  constexpr int kTopologyChanged = 2;
  return api([&] {
    std::vector<Executable::Step>& steps = executableAt(handle).steps;
    const Executable updated = instantiate(graphAt(graph));
    const bool matches = std::ranges::equal(steps, updated.steps, [](const auto& a, const auto& b) {
      return a.position == b.position && a.work.kind == b.work.kind;
    });
    given(culprit) = nullptr;
    given(result) = matches ? 0 : kTopologyChanged;
    require(matches, Status::GraphExecUpdateFailure);
    for (size_t at = 0; at < steps.size(); ++at) steps[at].work = updated.steps[at].work;
  });
}

}  // namespace hipify::emulate
