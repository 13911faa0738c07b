// The texts that the AST pass works on.
#pragma once

#include <string>
#include <vector>

#include <llvm/ADT/StringMap.h>

namespace hipify::ast {

struct Document {
  std::string path;   // Absolute.
  std::string text;   // As the first pass sees it, which may not be as it is on disk.
  bool isOwn = true;  // If not, a parse reads it but reports nothing of it.
};

class Corpus {
 public:
  Corpus(std::string root, std::vector<Document> documents, std::vector<std::string> searchable)
      : root(std::move(root)), documents(std::move(documents)), searchable(std::move(searchable)) {
    for (size_t i = 0; i < this->documents.size(); ++i) indexes_[this->documents[i].path] = i;
  }

  // The index of a document, or the number of documents.
  [[nodiscard]] size_t indexOf(llvm::StringRef path) const {
    const auto found = indexes_.find(path);
    return found == indexes_.end() ? documents.size() : found->second;
  }

  [[nodiscard]] const Document* find(llvm::StringRef path) const {
    const size_t index = indexOf(path);
    return index < documents.size() ? &documents[index] : nullptr;
  }

  const std::string root;
  const std::vector<Document> documents;
  const std::vector<std::string> searchable;  // Every file under the root, absolute.

 private:
  llvm::StringMap<size_t> indexes_;
};

}  // namespace hipify::ast
