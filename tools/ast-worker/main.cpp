// hipify-cpp-ast REQUEST.json: parses one translation unit and prints what it saw, as JSON.
// It is a program of its own so that hipify-cpp never loads Clang's front end, and survives it.
#include <llvm/Support/Compiler.h>
#include <llvm/Support/raw_ostream.h>
#include <sys/resource.h>
#include <unistd.h>

#include "ast/protocol.h"
#include "ast/worker/parse.h"
#include "ast/worker/repair/target_parse.h"

int main(int argc, char** argv) {
  using namespace hipify;
  if (argc != 2) {
    llvm::errs() << "usage: hipify-cpp-ast REQUEST.json (hipify-cpp runs this program)\n";
    return 2;
  }
  const llvm::ExitOnError orExit("", 2);
  const auto request = orExit(ast::decodeFile<ast::Request>(argv[1]));
  const auto setup = orExit(ast::decodeFile<ast::Setup>(request.setup));
  // A parse that hangs or swells ends this process, not the run or the machine.
  constexpr rlimit kNoCoreFile{0, 0};
  // A sanitizer reserves far more than this for itself.
#if !LLVM_ADDRESS_SANITIZER_BUILD && !LLVM_THREAD_SANITIZER_BUILD
  constexpr rlimit kMemory{8UL << 30, 8UL << 30};
  setrlimit(RLIMIT_DATA, &kMemory);
#endif
  setrlimit(RLIMIT_CORE, &kNoCoreFile);
  alarm(setup.timeoutSeconds);
  const auto parse = setup.repairs ? ast::worker::parseForTarget : ast::worker::analyse;
  llvm::outs() << ast::encode(orExit(parse(setup, request))) << '\n';
  return 0;
}
