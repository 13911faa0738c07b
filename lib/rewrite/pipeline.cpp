#include "rewrite/pipeline.h"

namespace hipify {

Pipeline::Pipeline(const Node& passes, const Settings& profile, const Dictionary& dictionary) {
  std::vector<std::string> names;
  for (const PassKind& kind : passKinds()) names.emplace_back(kind.name);
  names.emplace_back("stop");
  for (const Node& entry : passes.items()) {
    const size_t kind = entry.required("pass").choice(names);
    Node& settings = settings_.emplace_back(Node::Kind::Map, entry.origin());
    for (const auto& [key, value] : entry.entries()) {
      if (key != "pass" && key != "for" && key != "with-next") settings.add(key, value);
    }
    steps_.push_back({PathCondition(entry["for"]), entry["with-next"].flag(),
                      kind < passKinds().size()
                          ? passKinds()[kind].make({settings, profile, dictionary})
                          : nullptr});
  }
}

void Pipeline::prepare() const {
  for (const Step& step : steps_) {
    if (step.pass) step.pass->prepare();
  }
}

void Pipeline::survey(Project& project) {
  for (const Step& step : steps_) {
    if (step.pass) step.pass->survey(project);
  }
}

void Pipeline::run(Draft& draft) const {
  for (const Step& step : steps_) {
    if (draft.isRejected()) return;
    if (!step.condition.matches(draft.file().path)) continue;
    if (!step.pass) return;
    step.pass->run(draft);
    if (!step.withNext) draft.commit();
  }
  draft.commit();
}

}  // namespace hipify
