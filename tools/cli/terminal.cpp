#include "terminal.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <utility>

#include <unistd.h>

#include "hipify/report.h"

namespace hipify::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted = false;

void noteInterrupt(int /*signal*/) { interrupted = true; }

class ProgressBar {
 public:
  void operator()(size_t done, size_t total) {
    constexpr size_t kWidth = 30;
    if (done == total && std::exchange(shown_, false)) printError("\r\x1b[K");
    if (done == total || Clock::now() < nextDraw_) return;
    nextDraw_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = true;
    std::string bar(kWidth * done / total, '#');
    bar.resize(kWidth, ' ');
    printError("\r[" + bar + "] " + std::to_string(done) + "/" + std::to_string(total));
  }

 private:
  Clock::time_point nextDraw_ = Clock::now() + std::chrono::milliseconds(300);
  bool shown_ = false;
};

/// The flags that would have done more.
std::string nextSteps(const TreeResult& result) {
  std::string text;
  if (result.leftOut > 0) {
    text += "; " + std::to_string(result.leftOut) +
            (result.leftOut == 1 ? " other file" : " other files") +
            " left out (--build-files carries them over)";
  }
  if (result.mayNeedRepair && !result.dryRun && result.count(FileStatus::Written) > 0)
    text += "; not compiled (--repair mends what the target's compiler refuses)";
  return text;
}

}  // namespace

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

void printOut(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void printError(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::optional<Error> writeNewFile(const std::string& path, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr)
    return Error{errno == EEXIST ? "this file exists already" : "cannot write", path};
  const bool isWritten = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && isWritten) return std::nullopt;
  return Error{"cannot write", path};
}

Result<std::string> readStandardInput() {
  // Far past the limit for a source, so that the library words that error. It ends an endless pipe.
  constexpr size_t kMostBytes = size_t(1) << 28;
  std::string text;
  std::array<char, 1 << 16> block{};
  while (text.size() < kMostBytes && std::feof(stdin) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), stdin));
    if (std::ferror(stdin) != 0) return Error{"cannot read standard input"};
  }
  return text;
}

void warn(const std::string& message) { printError("hipify-cpp: warning: " + message + '\n'); }

int refuse(const Error& error) {
  printError((error.path.empty() ? "hipify-cpp: " : "") + error.describe() + '\n');
  return kBadUsage;
}

Observer terminalObserver(bool quiet) {
  // A second signal ends the process at once.
  struct sigaction action{};
  action.sa_handler = noteInterrupt;
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(signal, nullptr, &before);
    // As under nohup.
    if (before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  Observer observer{.shouldStop = [] { return interrupted.load(); }};
  if (!quiet && isatty(STDERR_FILENO) != 0) observer.progress = ProgressBar();
  return observer;
}

int reportTree(const TreeResult& result, bool json, Verbosity verbosity) {
  const auto [quiet, verbose, listsChanges, summarizes] = verbosity;
  if (!quiet) std::ranges::for_each(result.unusedOptions, warn);
  if (json) {
    printOut(toJson(result));
  } else {
    std::string text;
    for (const FileResult& file : result.files) {
      const bool changes = file.status == FileStatus::Written ||
                           file.status == FileStatus::Removed ||
                           file.status == FileStatus::Restored;
      if (!verbose && (quiet || !listsChanges || !changes)) continue;
      text.append(nameOf(file.status)).append(": ");
      if (!file.source.empty() && file.source != file.output) text += file.source + " -> ";
      text += file.output + '\n';
    }
    printOut(text);
    text.clear();
    for (const Finding& finding : result.findings) {
      if (finding.handled ? verbose : !quiet || finding.level == Level::Error)
        text += describe(finding) + '\n';
    }
    if (!quiet && summarizes) text += "hipify-cpp: " + summarize(result) + nextSteps(result) + '\n';
    std::fflush(stdout);
    printError(text);
  }
  if (result.cancelled) return kInterrupted;
  return result.succeeded() ? kDone : kIncomplete;
}

}  // namespace hipify::cli
