#include <fstream>

#include "command.h"

namespace hipify::cli {

std::optional<Error> writeFile(const std::string& path, std::string_view text) {
  if (std::ofstream(path, std::ios::binary) << text << std::flush) return std::nullopt;
  return Error{"cannot write", path};
}

}  // namespace hipify::cli
