#pragma once

#include <functional>
#include <list>
#include <vector>

namespace hipify::emulate {

/// Something that a stream does, with all that it needs.
struct Work {
  /// As hipGraphNodeType.
  enum class Kind : int {
    Kernel,
    Copy,
    Fill,
    Host,
    Graph,
    Empty,
    Wait,
    Record,
    Allocate = 10,
    Free
  };

  Kind kind;
  std::function<void()> run;
};

struct Node {
  Work work;
  std::vector<Node*> dependencies;
};

struct Graph {
  std::list<Node> nodes;
};

Graph* newGraph();

}  // namespace hipify::emulate
