#pragma once

#include <cstdint>
#include <string>

namespace hipify {

/// Remembers that a run accepted these very settings and tables. The next run then need not
/// check them before it starts, and reads the tables only if some file has changed.
class AcceptedSettings {
 public:
  AcceptedSettings(const std::string& outputRoot, uint64_t fingerprint);

  bool areKnown() const { return known_; }
  /// Does nothing unless the run left a state folder there.
  void remember() const;

 private:
  std::string stateFolder_;
  std::string digest_;
  bool known_ = false;
};

}  // namespace hipify
