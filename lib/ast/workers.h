// Has hipify-cpp-ast parse the selected units, several at a time, unless the answer is remembered.
#pragma once

#include "ast/corpus.h"
#include "ast/selection.h"
#include "ast/settings.h"

namespace hipify::ast {

struct Outcome {
  size_t unit = 0;
  Response response;
  std::string failure;  // Why there is no response.
};

// In the order of `selection.units`. `memoryFolder` may be empty.
std::vector<Outcome> parseUnits(const Corpus& corpus, const Settings& settings,
                                const Selection& selection, const std::string& memoryFolder,
                                const Environment& environment);

}  // namespace hipify::ast
