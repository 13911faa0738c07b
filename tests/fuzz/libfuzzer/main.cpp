// fuzzer --TARGET [libFuzzer's flags and folders]

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.h"

namespace {

const hipify::test::FuzzTarget* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  for (const hipify::test::FuzzTarget& target : hipify::test::fuzzTargets()) {
    if (*count > 1 && (*arguments)[1] == "--" + std::string(target.name)) chosen = &target;
  }
  if (chosen != nullptr) return 0;
  std::fputs("usage: fuzzer --TARGET ..., where TARGET is a folder of tests/fuzz/corpus\n", stderr);
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  chosen->accepts(std::string(bytes, bytes + size));
  return 0;
}
