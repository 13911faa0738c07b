#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hipify {

/// How one compile ended.
struct Verdict {
  int status = 0;
  std::string said;
  /// All that it depends on, beside its command. Empty if that is not known.
  std::vector<std::string> inputs;
};

/// The verdicts of earlier runs, one file for each source. A damaged one counts as none.
class CompileMemory {
 public:
  /// With no folder, nothing is kept. `context` is what every verdict depends on.
  CompileMemory(std::string folder, std::string_view context);

  /// If the command is the same, and no input has changed.
  std::optional<Verdict> recall(const std::string& source,
                                const std::vector<std::string>& command) const;
  void keep(const std::string& source, const std::vector<std::string>& command,
            const Verdict& verdict) const;

 private:
  std::string pathFor(const std::string& source) const;
  std::string digestOf(const std::vector<std::string>& command, const Verdict& verdict) const;

  std::string folder_;
  uint64_t context_;
};

}  // namespace hipify
