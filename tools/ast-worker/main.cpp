// hipify-cpp-ast REQUEST.json...: parses one translation unit for each request, which share a
// setup. It is a program of its own so that hipify-cpp never loads Clang's front end, and survives
// it.
//
// For each request it prints the response as JSON or else an error, a NUL, the status of the parse
// as `wait` gives it, and another NUL. A parse is a forked process, because loading Clang and
// reading the setup take as long as many parses do.
#include <llvm/Support/Compiler.h>
#include <llvm/Support/raw_ostream.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ast/protocol.h"
#include "ast/worker/parse.h"
#include "ast/worker/repair/target_parse.h"

namespace {

using namespace hipify::ast;

[[noreturn]] void parseAndExit(const Setup& setup, const Request& request) {
  // A parse that hangs or swells ends this process, not the run or the machine.
  constexpr rlimit kNoCoreFile{0, 0};
  // A sanitizer reserves far more than this for itself.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD
  constexpr rlimit kMemory{8UL << 30, 8UL << 30};
  setrlimit(RLIMIT_DATA, &kMemory);
#endif
  setrlimit(RLIMIT_CORE, &kNoCoreFile);
  alarm(setup.timeoutSeconds);
  auto response = (setup.repairs ? worker::parseForTarget : worker::analyse)(setup, request);
  const bool isParsed = bool(response);
  llvm::outs() << (isParsed ? encode(*response) : llvm::toString(response.takeError()));
  llvm::outs().flush();
  _exit(isParsed ? 0 : 2);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    llvm::errs() << "usage: hipify-cpp-ast REQUEST.json... (hipify-cpp runs this program)\n";
    return 2;
  }
  const llvm::ExitOnError orExit("", 2);
  const auto setup = orExit(decodeFile<Setup>(orExit(decodeFile<Request>(argv[1])).setup));
  for (const char* path : llvm::ArrayRef(argv + 1, argv + argc)) {
    const auto request = orExit(decodeFile<Request>(path));
    const pid_t child = fork();
    if (child == 0) parseAndExit(setup, request);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
      orExit(llvm::errorCodeToError(llvm::errnoAsErrorCode()));
    llvm::outs() << '\0' << status << '\0';
    llvm::outs().flush();
  }
  return 0;
}
