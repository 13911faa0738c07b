#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hipify {

struct Hunk {
  struct Line {
    char sign;  ///< ' ', '-' or '+'.
    std::string text;
    bool endsInNewline = true;
  };
  unsigned patchLine = 0;
  size_t oldStart = 0;  ///< How many lines come before it.
  size_t newStart = 0;
  std::vector<Line> lines;
};

/// What a patch does to one file. Paths are relative to the root, and empty for no file.
struct FilePatch {
  std::string oldPath;
  std::string newPath;
  std::optional<unsigned> newMode;
  unsigned patchLine = 0;
  std::vector<Hunk> hunks;
};

/// Reads a unified diff, as `git diff`, `git format-patch` and `diff -u` write it.
/// What is malformed, binary or leads out of the root throws a Failure that names its line.
std::vector<FilePatch> parsePatch(std::string_view text, const std::string& fileName);

FilePatch reversed(FilePatch patch);

struct PatchedText {
  std::string text;
  size_t distance = 0;             ///< How many lines the hunks lay from where they say.
  size_t linesMatched = 0;         ///< Context and removed lines.
  const Hunk* rejected = nullptr;  ///< The first hunk that fits nowhere.
};

/// As `git apply`: a hunk may have moved, but all of its context must match. Line ends and a
/// byte order mark are not compared, and the text keeps its own.
PatchedText applyHunks(std::string_view text, const std::vector<Hunk>& hunks);

}  // namespace hipify
