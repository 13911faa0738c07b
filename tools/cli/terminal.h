#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/translate.h"

namespace hipify::cli {

enum ExitStatus { kDone = 0, kIncomplete = 1, kBadUsage = 2, kInterrupted = 130 };

std::string joined(const std::vector<std::string>& words, std::string_view separator);

void printOut(std::string_view text);
void printError(std::string_view text);
/// Refuses to replace a file or to follow a link.
std::optional<Error> writeNewFile(const std::string& path, std::string_view text);
Result<std::string> readStandardInput();
void warn(const std::string& message);
/// Prints the error, and returns kBadUsage.
int refuse(const Error& error);

/// An observer that draws a bar on a terminal when work runs long, and stops at Ctrl-C.
Observer terminalObserver(bool quiet);

struct Verbosity {
  bool quiet = false;
  bool listsAll = false;
  bool listsChanges = false;
  bool summarizes = true;
};

/// Prints findings and the summary, or JSON, and returns the exit status.
int reportTree(const TreeResult& result, bool json, Verbosity verbosity);

}  // namespace hipify::cli
