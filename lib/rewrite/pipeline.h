#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "profile/path_condition.h"
#include "rewrite/pass.h"

namespace hipify {

/// A profile's ordered list of passes.
class Pipeline {
 public:
  Pipeline(const Node& passes, const Settings& profile, const Dictionary& dictionary);

  void prepare() const;
  void survey(Project& project);
  void run(Draft& draft) const;

 private:
  struct Step {
    PathCondition condition;
    bool withNext;  ///< Its edits cannot meet the next pass's, so both work on one lexing.
    std::unique_ptr<Pass> pass;  ///< Null for `stop`: no further pass runs.
  };
  std::deque<Node> settings_;
  std::vector<Step> steps_;
};

}  // namespace hipify
