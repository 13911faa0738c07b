// Decides from tokens alone which files are worth a parse.
#pragma once

#include "mapping/dictionary.h"
#include "rewrite/include_resolver.h"
#include "semantic/corpus.h"
#include "semantic/settings.h"
#include "support/parallel.h"

namespace hipify::semantic {

struct Selection {
  std::vector<size_t> units;  // Indexes of the documents to parse.
  Strings names;              // Of the tables' names, those that the project may declare itself.
};

Selection selectUnits(const Corpus& corpus, const Settings& settings, const Dictionary& dictionary,
                      const IncludeResolver& includes, const Threads& threads);

}  // namespace hipify::semantic
