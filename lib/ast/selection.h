// Decides from tokens alone which files are worth a parse.
#pragma once

#include <functional>

#include "ast/corpus.h"
#include "ast/settings.h"
#include "mapping/dictionary.h"
#include "source/include_resolver.h"
#include "source/platform.h"
#include "support/parallel.h"

namespace hipify::ast {

// What the AST pass needs of the run.
struct Environment {
  const IncludeResolver& includes;
  const Lazy<Platform>& platform;
  const Threads& threads;
  const std::function<bool()>& shouldStop;
};

struct Selection {
  std::vector<size_t> units;  // Indexes of the documents to parse.
  Strings names;              // Of the tables' names, those that the project may declare itself.
};

Selection selectUnits(const Corpus& corpus, const Settings& settings, const Dictionary& dictionary,
                      const Environment& environment);

}  // namespace hipify::ast
