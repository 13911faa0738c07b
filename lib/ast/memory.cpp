#include "ast/memory.h"

#include <algorithm>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::ast {

Memory::Memory(std::string folder, const Corpus& corpus, std::string_view setup)
    : folder_(std::move(folder)),
      corpus_(corpus),
      headers_("/", corpus.searchable),
      setup_(hashOf(setup)) {
  for (const Document& document : corpus.documents) textHashes_.push_back(hashOf(document.text));
}

std::string Memory::pathFor(const std::string& unit, std::string_view parse) const {
  return joinPath(folder_, cat(hexadecimal(hashOf(unit)), parse, ".json"));
}

std::string Memory::stampOf(const std::string& path) const {
  const size_t index = corpus_.indexOf(path);
  return index < textHashes_.size() ? "text " + hexadecimal(textHashes_[index])
                                    : "file " + hexadecimal(inspect(path).stamp);
}

std::string Memory::requestStamp(const CompileFlags& flags) const {
  return hexadecimal(mixHash(setup_, hashOf(join(flags.arguments(), "\n"))));
}

std::optional<Response> Memory::recall(const std::string& unit, const CompileFlags& flags,
                                       std::string_view parse) const {
  if (folder_.empty()) return std::nullopt;
  std::optional<Remembered> kept =
      llvm::expectedToOptional(decodeFile<Remembered>(pathFor(unit, parse)));
  if (!kept || kept->request != requestStamp(flags)) return std::nullopt;
  for (const auto& [path, stamp] : kept->stamps) {
    if (stampOf(path) != stamp) return std::nullopt;
    kept->response.filesRead.push_back(path);
  }
  for (const auto& [name, found] : kept->response.guessedIncludes) {
    const auto holdsIt = [&](const std::string& folder) { return isFile(joinPath(folder, name)); };
    if (guessHeader(headers_, unit, name) != found ||
        std::ranges::any_of(flags.includeDirs, holdsIt) ||
        std::ranges::any_of(flags.systemIncludeDirs, holdsIt)) {
      return std::nullopt;
    }
  }
  return std::move(kept->response);
}

void Memory::keep(const std::string& unit, const CompileFlags& flags, const Response& response,
                  std::string_view parse) const {
  if (folder_.empty()) return;
  Remembered kept{.request = requestStamp(flags), .response = response};
  for (const std::string& path : response.filesRead) kept.stamps[path] = stampOf(path);
  kept.response.filesRead.clear();
  makeFolders(folder_);
  writeAtomically(pathFor(unit, parse), encode(kept));
}

}  // namespace hipify::ast
