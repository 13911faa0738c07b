// The steps of one command of nvcc, in their order.

#include "hipify/nvcc.h"

#include <llvm/ADT/STLExtras.h>

#include "driver/compile.h"
#include "driver/identity.h"
#include "driver/link.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace driver {
namespace {

using Goal = Invocation::Goal;
using Language = Invocation::Language;

bool endsWithSources(Goal goal) {
  return goal != Goal::Program && goal != Goal::Archive && goal != Goal::DeviceLink;
}

/// Empty for the standard output. `source` matters only if each has an output of its own.
std::string outputOf(const Invocation& invocation, const std::string& source = {}) {
  if (invocation.has("output-file")) return invocation.valueOf("output-file");
  switch (invocation.goal) {
    case Goal::Program:
      return invocation.outputNamedAfter("a", ".out");
    case Goal::Archive:
      return invocation.outputNamedAfter("a", ".a");
    case Goal::DeviceLink:
      return invocation.outputNamedAfter("a_dlink", ".o");
    case Goal::Object:
      return invocation.outputNamedAfter(source, ".o");
    case Goal::Module:
      return invocation.outputNamedAfter(source, invocation.has("cubin") ? ".cubin" : ".fatbin");
    default:
      return {};
  }
}

void checkInputs(const Invocation& invocation) {
  const Words sources = invocation.sources();
  const auto isNamedFile = [](auto& input) { return input.text == "-" || input.text[0] != '-'; };
  const auto file = llvm::find_if(invocation.inputs, isNamedFile);
  if (file == invocation.inputs.end()) fail("no input files; see --help");
  if (endsWithSources(invocation.goal) && sources.empty())
    fail("has the extension of no source; name its language with -x cu, -x c++ or -x c",
         file->text);
  if (endsWithSources(invocation.goal) && invocation.has("output-file") && sources.size() > 1)
    fail("-o names one output, but there are several sources");
  for (const std::string& source : sources) {
    if (source == "-" || invocation.has("dryrun")) continue;
    if (inspect(source).kind == FileKind::Missing) fail("no such file", source);
    if (isFile(source) && realPath(source) == realPath(outputOf(invocation, source)))
      fail("the output would replace this source", source);
  }
}

NvccResult build(const Session& session) {
  const Invocation& invocation = session.invocation;
  const bool links = !endsWithSources(invocation.goal);
  Words linked;
  for (Invocation::Input input : invocation.inputs) {
    if (input.language == Language::Linker) {
      linked.push_back(input.text);
      continue;
    }
    const std::string object = invocation.outputNamedAfter(input.text, ".o");
    linked.push_back(links ? session.temporaryPath(fileNameOf(object))
                           : outputOf(invocation, input.text));
    if (input.text == "-")
      writeAtomically(input.text = session.temporaryPath("input"), session.options.readInput());
    compile(session, withProbeAnswered(session, input), linked.back());
  }
  if (!links) return {};
  const std::string output = outputOf(invocation);
  if (invocation.goal == Goal::Archive) makeArchive(session, linked, output);
  if (invocation.goal == Goal::DeviceLink) linkDeviceCode(session, linked, output);
  if (invocation.goal != Goal::Program) return {};

  for (const std::string& warning : invocation.warnings) session.warn(warning);
  linkProgram(session, linked, output);
  traceHostLink(session);
  if (!invocation.has("run") || session.isDryRun()) return {};
  NvccResult result{.programToRun = {absolutePath(output)}};
  if (invocation.has("run-args"))
    llvm::append_range(result.programToRun, invocation.values.at("run-args"));
  return result;
}

void removeOutputs(const Invocation& invocation) {
  for (const std::string& source :
       endsWithSources(invocation.goal) ? invocation.sources() : Words{""}) {
    if (const std::string output = outputOf(invocation, source); isFile(output)) removeFile(output);
  }
}

}  // namespace
}  // namespace driver

Result<NvccResult> runNvcc(const std::vector<std::string>& arguments, const NvccOptions& options) {
  return guarded([&]() -> NvccResult {
    const driver::Session session(arguments, options);
    if (const std::string answer = driver::answerToQuery(session); !answer.empty()) {
      options.printOutput(answer);
      return {};
    }
    driver::traceToolkit(session);
    driver::checkInputs(session.invocation);
    if (session.invocation.has("clean-targets")) {
      if (!session.isDryRun()) driver::removeOutputs(session.invocation);
      return {};
    }
    try {
      return driver::build(session);
    } catch (const driver::StepFailure& failure) {
      return {failure.status};
    }
  });
}

}  // namespace hipify
