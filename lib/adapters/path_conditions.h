// Builds the path conditions that docs/profiles.md describes.
#pragma once

#include <utility>
#include <vector>

#include "support/data/node.h"

namespace hipify::condition {

// Each `texts` is one text, or a list of which any may match.

inline Node is(Node texts) { return Node::map({{"is", std::move(texts)}}); }
/// `part` is `name`, `folder` or `extension`.
inline Node partIs(const char* part, Node texts) {
  return Node::map({{"is", std::move(texts)}, {"of", part}});
}
inline Node startsWith(Node texts) { return Node::map({{"starts-with", std::move(texts)}}); }
inline Node endsWith(Node texts) { return Node::map({{"ends-with", std::move(texts)}}); }

inline Node always() { return Node::ofFlag(true); }
inline Node never() { return Node::ofFlag(false); }
inline Node allOf(std::vector<Node> conditions) {
  return Node::map({{"all", Node::list(std::move(conditions))}});
}
inline Node anyOf(std::vector<Node> conditions) { return Node::list(std::move(conditions)); }
inline Node negation(Node condition) { return Node::map({{"not", anyOf({std::move(condition)})}}); }

}  // namespace hipify::condition
