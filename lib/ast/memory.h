// Remembers each unit's response, with the state of every file that its parse read or looked for.
#pragma once

#include <optional>

#include "ast/corpus.h"
#include "ast/header_guess.h"
#include "ast/protocol.h"
#include "target/compile_commands.h"

namespace hipify::ast {

class Memory {
 public:
  // `folder` may be empty: nothing is kept then. `setup` is all else that decides a response.
  Memory(std::string folder, const Corpus& corpus, std::string_view setup);

  // `parse` tells apart the parses of a unit that has several.
  [[nodiscard]] std::optional<Response> recall(const std::string& unit, const CompileFlags& flags,
                                               std::string_view parse = {}) const;
  void keep(const std::string& unit, const CompileFlags& flags, const Response& response,
            std::string_view parse = {}) const;

 private:
  [[nodiscard]] std::string pathFor(const std::string& unit, std::string_view parse) const;
  [[nodiscard]] std::string stampOf(const std::string& path) const;
  [[nodiscard]] std::string requestStamp(const CompileFlags& flags) const;

  std::string folder_;
  const Corpus& corpus_;
  FileIndex headers_;
  uint64_t setup_;
  std::vector<uint64_t> textHashes_;
};

}  // namespace hipify::ast
