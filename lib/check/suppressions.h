#pragma once

#include <map>
#include <string>
#include <vector>

#include "rewrite/draft.h"

namespace hipify {

/// The `hipify-ignore` comments of a file: see docs/check.md.
class Suppressions {
 public:
  /// Reads the original text, and reports the comments that are at fault.
  explicit Suppressions(const Draft& draft);

  bool covers(const Finding& finding) const;
  const std::vector<Finding>& faults() const { return faults_; }

 private:
  struct Lines {
    unsigned first;
    unsigned last;
  };
  struct Comment;
  void read(const Comment& comment, const Tokens& tokens, const LineIndex& lines);
  std::vector<std::string> namesOf(const Comment& comment, const LineIndex& lines);
  void complain(size_t offset, const LineIndex& lines, std::string message);

  /// By check; the empty name stands for all.
  std::map<std::string, std::vector<Lines>> ranges_;
  std::map<std::string, std::vector<size_t>> open_;  // The offsets of `-begin` comments.
  std::vector<Finding> faults_;
};

}  // namespace hipify
