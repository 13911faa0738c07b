#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"

namespace hipify {

/// Leads from positions in translated files back to the originals.
class SourceMap {
 public:
  struct File {
    std::string path;  ///< Of the original, as it is shown.
    std::string original;
    std::string translated;
    std::vector<unsigned> originalLines;
  };

  void add(const std::string& output, File file);

  /// Moves a finding in a translated file to the original. False if it is in no such file.
  bool moveToOriginal(Finding& finding) const;

  /// Rewrites each `path:line` in a program's messages that is in a translated file.
  std::string withOriginalLines(std::string text) const;

  /// The errors in a Clang-like compiler's output, each once. One inside a toolkit's header is
  /// placed where the project led to it; one with no place at all, at `source` as a whole.
  std::vector<Finding> errorsIn(std::string_view log, const std::string& source) const;

 private:
  std::map<std::string, File> byOutput_;
};

}  // namespace hipify
