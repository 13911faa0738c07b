// hipify-nvcc: takes nvcc's command line, and builds for the target.

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include <unistd.h>

#include "hipify/nvcc.h"
#include "hipify/report.h"

namespace {

volatile std::sig_atomic_t receivedSignal = 0;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

hipify::NvccOptions optionsFromEnvironment() {
  hipify::NvccOptions options;
  if (const std::string target = variable("HIPIFY_TARGET"); !target.empty())
    options.target = target;
  if (const std::string gpus = variable("HIPIFY_ARCH"); !gpus.empty())
    options.architectures = {gpus};
  options.compiler = variable("HIPIFY_COMPILER");
  options.toolkit = variable("HIPIFY_TOOLKIT");
  options.colors = isatty(STDERR_FILENO) != 0 && variable("NO_COLOR").empty();
  options.printOutput = [](std::string_view text) { std::cout << text << std::flush; };
  options.printErrors = [](std::string_view text) { std::cerr << text; };
  options.report = [](const hipify::Finding& finding) { std::cerr << describe(finding) + '\n'; };
  options.readInput = [] { return std::string(std::istreambuf_iterator<char>(std::cin), {}); };
  return options;
}

int start(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  execv(words[0], words.data());
  std::cerr << "hipify-nvcc: error: cannot run " << command[0] << ": " << std::strerror(errno)
            << '\n';
  return 1;
}

}  // namespace

int main(int argc, char** argv) try {
  // Ctrl-C ends the compiler too. This program outlives it to remove its temporary files.
  if (std::signal(SIGINT, [](int number) { receivedSignal = number; }) == SIG_IGN)
    std::signal(SIGINT, SIG_IGN);
  const auto result = hipify::runNvcc({argv + 1, argv + argc}, optionsFromEnvironment());
  if (receivedSignal != 0) {
    std::signal(receivedSignal, SIG_DFL);
    std::raise(receivedSignal);
  }
  if (!result) {
    std::cerr << "hipify-nvcc: " << result.error().describe() << '\n';
    return 1;
  }
  if (!result->programToRun.empty()) return start(result->programToRun);
  return std::cout ? result->status : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "hipify-nvcc: error: %s\n", error.what());
  return 1;
}
