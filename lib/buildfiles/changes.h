#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "source/tokens.h"
#include "support/text.h"

namespace hipify::buildfiles {

/// What converting one file comes to.
struct Changes {
  struct Edit {
    ByteRange range;
    std::string text;
  };
  struct Report {
    size_t at = 0;
    Level level = Level::Warning;
    std::string subject;
    std::string predicate;  ///< What the message says of the subject.
  };

  void warn(size_t at, std::string_view subject, std::string predicate) {
    reports.push_back({at, Level::Warning, std::string(subject), std::move(predicate)});
  }
  void note(size_t at, std::string_view subject, std::string predicate) {
    reports.push_back({at, Level::Note, std::string(subject), std::move(predicate)});
  }

  std::vector<Edit> edits;  ///< Those at one place apply in this order.
  std::vector<Report> reports;
};

}  // namespace hipify::buildfiles
