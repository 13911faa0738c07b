#pragma once

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "hipify/report.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify::test {

using testing::HasSubstr;
using testing::Not;

/// `cuda` becomes `hip`, and `.cu` becomes `.hip`: the engine's tests need no more of a profile.
inline constexpr std::string_view kMirrorProfile = R"(
settings: {word: hip}
sources:
  - select: {ends-with: [.cu, .h]}
    named-files: true
    follow-includes: true
    paths: [{in: extension, replace: {.cu: .hip}}]
    passes: [{pass: text, rules: [{find: cuda, replace: $word}]}, {pass: launches}]
)";

/// Like PyTorch's: cuda/ gets a sibling hip/, and other files change in place.
inline constexpr std::string_view kBesideProfile = R"(
output-place: beside
owns-outputs: true
sources:
  - select: {ends-with: [.cu, .h]}
    skip-marker: // generated
    paths: [{in: folder, replace: {cuda: hip}}]
    passes:
      - {pass: words, tables: [{cudaFree: hipFree, types.h: hip/types.h}]}
      - {pass: prepend, line: // generated, copies-only: true}
tables: []
)";

/// Sources go in src/, and a mirror in out/.
class TreeTest : public testing::Test {
 protected:
  Options base(std::string_view profile) const {
    return {.target = "rocm", .profileYaml = std::string(profile), .paths = {tree.path("src")}};
  }
  Options mirror() const {
    Options options = base(kMirrorProfile);
    options.output = tree.path("out");
    return options;
  }
  Options inPlace() const {
    Options options = base(kMirrorProfile);
    options.inPlace = true;
    return options;
  }
  Options beside() const { return base(kBesideProfile); }
  static Options forced(Options options) {
    options.force = true;
    return options;
  }

  void sources(const Files& files) const {
    for (const auto& [name, bytes] : files) tree.write("src/" + name, bytes);
  }
  void link(std::string_view name, const std::string& target) const {
    std::filesystem::create_directories(std::filesystem::path(tree.path(name)).parent_path());
    std::filesystem::create_symlink(target, tree.path(name));
  }
  void remove(std::string_view name) const { std::filesystem::remove_all(tree.path(name)); }

  TreeResult clean(std::string_view folder, bool force = false) const {
    return *cleanTree({.path = tree.path(folder), .force = force});
  }
  static std::string summaryOf(const Options& options) { return summarize(translated(options)); }
  static std::string messagesOf(const TreeResult& result) {
    std::string text;
    for (const Finding& finding : result.findings) text += describe(finding) + '\n';
    return text;
  }
  /// Why the run does not start, or else what it reports.
  static std::string complaintsOf(const Options& options) {
    const auto result = translateTree(options);
    return result ? messagesOf(*result) : result.error().describe();
  }

  Scratch tree;
};

}  // namespace hipify::test
