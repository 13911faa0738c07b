#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace hipify {

enum class Level { Note, Warning, Error };

/// New text for a stretch of the original. Lines and columns count as in `Finding`.
struct TextEdit {
  unsigned line = 0;
  unsigned column = 0;
  unsigned endLine = 0;
  unsigned endColumn = 0;  ///< One past the last byte.
  std::string text;
};

/// A change to the CUDA source that keeps its meaning and settles a finding.
struct Fix {
  std::string description;
  std::vector<TextEdit> edits;  ///< They apply together, and do not overlap.
};

/// Something that a user should know about a file. Positions refer to the original text.
struct Finding {
  std::string path;
  unsigned line = 0;    ///< From 1; 0 for the file as a whole.
  unsigned column = 0;  ///< In bytes, from 1.
  Level level = Level::Warning;
  std::string check;  ///< Its kind, such as `unsupported-name`.
  std::string message;
  std::string sourceLine;
  std::string subject;     ///< The name or header that it is about, if any.
  bool handled = false;    ///< Translation deals with it unaided.
  unsigned endLine = 0;    ///< Where its range ends; 0 if it has none.
  unsigned endColumn = 0;  ///< One past the last byte.
  std::optional<Fix> fix;
  /// By number, the lines that its range or its fix needs, where `sourceLine` does not hold them.
  std::map<unsigned, std::string> otherLines;
};

}  // namespace hipify
#pragma GCC visibility pop
