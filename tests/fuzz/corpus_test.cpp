// Each target's seeds, and the inputs with which fuzzing once broke it.

#include <filesystem>

#include <gtest/gtest.h>

#include "fuzz/targets.h"
#include "helpers/fixtures.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify::test {
namespace {

TEST(FuzzCorpus, InputsNamedBadAreRefusedAndTheRestAccepted) {
  for (const FuzzTarget& target : fuzzTargets()) {
    const std::string folder = sourcePath(cat("tests/fuzz/corpus/", target.name));
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const bool isBad = entry.path().filename().string().starts_with("bad-");
      EXPECT_EQ(target.accepts(readFile(entry.path())), !isBad) << entry.path();
    }
  }
}

}  // namespace
}  // namespace hipify::test
