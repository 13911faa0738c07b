#include "driver/identity.h"

#include <llvm/ADT/StringRef.h>

#include "hipify/version.h"
#include "profile/documents.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::driver {
namespace {

constexpr std::string_view kUsage = R"(Usage: hipify-nvcc [options] FILE...

Takes nvcc's command line, translates each source and its headers, and runs the target's compiler.

Environment:
  HIPIFY_TARGET    rocm (the default) or musa
  HIPIFY_ARCH      The target's GPUs, such as gfx90a,gfx1100
  HIPIFY_COMPILER  The target's compiler; with hipify-emulate, programs run on the CPU

What becomes of each option:
)";

std::string fateOf(const Node& row) {
  if (row.has("refuse")) return "Refused: " + row["refuse"].text();
  if (row.has("to")) return "Becomes " + replaceAll(join(row["to"].texts(), " "), "{}", "VALUE");
  if (row.has("pass")) return "Passed on";
  if (row.has("drop")) return "Dropped: " + row["drop"].text();
  if (row.has("drive")) return "Handled: " + row["drive"].text();
  return "Changed by its value";
}

std::string listOfGpus(const Session& session, std::string_view prefix) {
  std::string text;
  for (const std::string& number : session.table.commonFacts()["gpus"].texts())
    text += cat(prefix, number, '\n');
  return text;
}

std::string help(const Session& session) {
  std::string text(kUsage);
  for (const nvcc::Option& option : session.table.options()) {
    text += cat("--", option.name, option.takes == nvcc::Takes::Nothing ? "" : " <value>", " (-",
                option.shortName, ")\n        ", fateOf(option.row), ".\n");
  }
  // Some builds search the help for the GPUs that they may name.
  for (const char* prefix : {"compute_", "sm_"})
    text += cat("\nGPUs: '", replaceAll(trimmed(listOfGpus(session, prefix)), "\n", "','"), "'.\n");
  return text;
}

/// Build tools match the first line and the release, so both have nvcc's form.
std::string versionText(const Session& session) {
  const CudaRelease release(session.options.target);
  return cat("nvcc: NVIDIA (R) Cuda compiler driver\n",
             "Imitated by hipify-nvcc, which is not NVIDIA's\n", "Built from hipify-cpp ",
             version(), " for ", session.options.target, "\nCuda compilation tools, release ",
             release.brief, ", V", release.full, "\nBuild cuda_", release.brief, ".r",
             release.brief, "/compiler.0_0\n");
}

std::string libraryFlags(const Session& session) {
  const std::string& toolkit = session.options.toolkit;
  const std::string usual = cat("\"-L", toolkit, "/lib64\"");
  return isEmulator(session.toolchainFor(session.settings))
             ? cat("\"-L", joinPath(toolkit, kEmulatedLibraries), "\" ", usual)
             : usual;
}

}  // namespace

CudaRelease::CudaRelease(const std::string& target) {
  const Node facts = builtInDocument("parts/nvcc-options", target).value();
  full = facts["release"].text();
  brief = llvm::StringRef(full).rsplit('.').first;
}

std::string answerToQuery(const Session& session) {
  const Invocation& invocation = session.invocation;
  if (invocation.has("version")) return versionText(session);
  if (invocation.has("help")) return help(session);
  return (invocation.has("list-gpu-arch") ? listOfGpus(session, "compute_") : "") +
         (invocation.has("list-gpu-code") ? listOfGpus(session, "sm_") : "");
}

Invocation::Input withProbeAnswered(const Session& session, const Invocation::Input& source) {
  const std::string facts = joinPath(folderOf(absolutePath(source.text)), "CMakeCompilerABI.h");
  if (fileNameOf(source.text) != "CMakeCUDACompilerABI.cu" || !isFile(facts)) return source;
  // CMake also searches the program for that header's constants, so they must not be dropped.
  const std::string path = session.temporaryPath("probe.cpp");
  writeAtomically(path, cat("#define static\n#define const\n#include \"", facts,
                            "\"\nint main() { __builtin_printf(\"",
                            session.settings.computeCapability() / 10, "\"); }\n"));
  return {path, Invocation::Language::Cxx};
}

void traceToolkit(const Session& session) {
  const std::string& toolkit = session.options.toolkit;
  if (toolkit.empty() || !session.isTraced()) return;
  for (const std::string& line :
       {cat("_HERE_=", toolkit, "/bin"), cat("TOP=", toolkit),
        cat("NVVMIR_LIBRARY_DIR=", toolkit, "/nvvm/libdevice"),
        cat("PATH=", toolkit, "/bin:", environmentVariable("PATH")),
        cat("INCLUDES=\"-I", toolkit, "/include\""), cat("LIBRARIES=  ", libraryFlags(session))})
    session.trace(line);
}

void traceHostLink(const Session& session) {
  if (session.options.toolkit.empty() || !session.isTraced()) return;
  std::string compiler = session.invocation.valueOf("compiler-bindir");
  if (compiler.empty()) compiler = environmentVariable("NVCC_CCBIN");
  if (compiler.empty() || isFolder(compiler)) compiler = joinPath(compiler, "g++");
  // Named for C, as in `-ccbin gcc`, it would not link the C++ library by itself.
  session.trace(cat(shellWord(compiler), ' ', libraryFlags(session),
                    " -lcudadevrt -lcudart_static -lrt -lpthread -ldl",
                    contains(fileNameOf(compiler), "++") ? "" : " -lstdc++ -lm"));
}

}  // namespace hipify::driver
