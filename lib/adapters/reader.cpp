#include "adapters/reader.h"

namespace hipify {

Node runReader(const ReaderInput& input) {
  const Node& name = input.settings["reader"];
  if (name.isNull()) return {};
  std::vector<std::string> names;
  for (const ReaderKind& kind : readerKinds()) names.emplace_back(kind.name);
  return readerKinds()[name.choice(names)].read(input);
}

}  // namespace hipify
