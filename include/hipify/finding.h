#pragma once

#include <string>

namespace hipify {

enum class Level { Note, Warning, Error };

/// Something that a user should know about a file. Positions refer to the original text.
struct Finding {
  std::string path;
  unsigned line = 0;    ///< From 1; 0 for the file as a whole.
  unsigned column = 0;  ///< In bytes, from 1.
  Level level = Level::Warning;
  std::string check;  ///< Its kind, such as `unsupported-name`.
  std::string message;
  std::string sourceLine;
  std::string subject;   ///< The name or header that it is about, if any.
  bool handled = false;  ///< Translation deals with it unaided.
};

}  // namespace hipify
