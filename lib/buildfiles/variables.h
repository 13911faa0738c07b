// What a project's build files assign, so that a word can be judged by where it ends up. No
// condition is evaluated: a variable may have any of its values.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "buildfiles/words.h"

namespace hipify::buildfiles {

using Names = std::set<std::string, std::less<>>;

class Variables {
 public:
  void assign(std::string name, Texts value) {
    values_[std::move(name)].push_back(std::move(value));
  }
  bool isAssigned(std::string_view name) const { return values_.contains(name); }
  const std::vector<Texts>& valuesOf(std::string_view name) const;
  const auto& all() const { return values_; }

  /// The variables that the words may expand, at any remove. `follows` picks the words of a value
  /// that lead on.
  Names reachedFrom(const std::vector<Texts>& values,
                    const std::function<Texts(const Texts&)>& follows = {}) const;
  /// The words, with all those of the variables that they may expand.
  Texts expansionOf(const Texts& words) const;

 private:
  std::map<std::string, std::vector<Texts>, std::less<>> values_;
};

}  // namespace hipify::buildfiles
