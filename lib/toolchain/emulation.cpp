#include "toolchain/emulation.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "profile/documents.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"
#include "target/toolchain.h"

namespace hipify {
namespace {

Node widthsOf(const std::string& target) {
  return builtInDocument("parts/verify", target).value_or(Node())["emulated"];
}

bool hasWidth(const std::string& architecture, const Node& width) {
  return architecture.starts_with(width["prefix"].text());
}

std::vector<std::string> linesOf(llvm::StringRef text) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  text.consume_back("\n");
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line.consume_back("\r");
    lines.push_back(line.str());
  }
  return lines;
}

}  // namespace

std::string findEmulator() {
  std::string program = findCompanion("hipify-emulate");
  if (program.empty())
    fail("running needs hipify-emulate, which is neither beside this program nor on PATH");
  return program;
}

std::vector<std::string> gpusOfEachWidth(const Settings& settings) {
  const Node widths = widthsOf(settings.target);
  if (widths.isNull()) fail(cat("the emulator cannot run a translation for ", settings.target));
  std::vector<std::string> gpus;
  for (const Node& width : widths.items()) {
    const auto wanted = std::ranges::find_if(
        settings.architectures, [&](const std::string& gpu) { return hasWidth(gpu, width); });
    gpus.push_back(wanted != settings.architectures.end() ? *wanted : width["usual"].text());
  }
  return gpus;
}

EmulatedRun linkAndRun(std::vector<std::string> command, const std::string& target,
                       const std::string& architecture, const RunOptions& options,
                       const SourceMap& sourceMap) {
  const ScratchFolder scratch;
  const std::string program = scratch.path("program");
  command.insert(command.end(), {"--offload-arch=" + architecture, "-o", program});
  EmulatedRun result{architecture};
  const Node widths = widthsOf(target);
  for (const Node& width : widths.items()) {
    if (hasWidth(architecture, width)) result.lanes = width["lanes"].number();
  }
  ProgramRun run = runProgram(command);
  if (run.status != 0) {
    result.problem = "did not link";
  } else {
    command = options.arguments;
    command.insert(command.begin(), program);
    run = runProgram(command, {}, options.seconds);
    if (run.status > 0) result.problem = cat("ended with status ", run.status);
    if (run.status < 0) result.problem = cat("was ended: ", trimmed(run.problem));
  }
  result.output = std::move(run.output);
  result.errors = sourceMap.withOriginalLines(run.errors);
  return result;
}

std::vector<OutputDifference> compareOutputs(const std::vector<EmulatedRun>& runs,
                                             const std::optional<std::string>& expected) {
  std::vector<std::pair<std::string, std::vector<std::string>>> outputs;
  if (expected) outputs.emplace_back("expected", linesOf(withoutByteOrderMark(*expected)));
  for (const EmulatedRun& run : runs) {
    if (run.problem.empty()) outputs.emplace_back(run.architecture, linesOf(run.output));
  }
  size_t longest = 0;
  for (const auto& [name, lines] : outputs) longest = std::max(longest, lines.size());
  std::vector<OutputDifference> differences;
  for (size_t index = 0; index < longest; ++index) {
    OutputDifference difference{index + 1};
    for (const auto& [name, lines] : outputs) {
      difference.versions.push_back(
          {name, index < lines.size() ? std::optional(lines[index]) : std::nullopt});
    }
    const auto differs = [&](const auto& version) {
      return version.text != difference.versions[0].text;
    };
    if (std::ranges::any_of(difference.versions, differs))
      differences.push_back(std::move(difference));
  }
  return differences;
}

}  // namespace hipify
