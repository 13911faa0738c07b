#include "buildfiles/variables.h"

#include <llvm/ADT/STLExtras.h>

namespace hipify::buildfiles {

const std::vector<Texts>& Variables::valuesOf(std::string_view name) const {
  static const std::vector<Texts> kNone;
  const auto found = values_.find(name);
  return found == values_.end() ? kNone : found->second;
}

Names Variables::reachedFrom(const std::vector<Texts>& values,
                             const std::function<Texts(const Texts&)>& follows) const {
  Names reached;
  std::vector<const std::vector<Texts>*> waiting = {&values};
  while (!waiting.empty()) {
    const std::vector<Texts>& next = *waiting.back();
    waiting.pop_back();
    for (const Texts& value : next) {
      for (const std::string& word : follows ? follows(value) : value) {
        for (const std::string& name : referencesIn(word)) {
          if (reached.insert(name).second) waiting.push_back(&valuesOf(name));
        }
      }
    }
  }
  return reached;
}

Texts Variables::expansionOf(const Texts& words) const {
  Texts expansion = words;
  for (const std::string& name : reachedFrom({words})) {
    for (const Texts& value : valuesOf(name)) llvm::append_range(expansion, value);
  }
  return expansion;
}

}  // namespace hipify::buildfiles
