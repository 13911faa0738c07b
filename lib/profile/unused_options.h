#pragma once

#include <string>
#include <vector>

#include "profile/load.h"

namespace hipify {

class Dictionary;

enum class Job { Translate, Check, Compile };

/// A sentence for each option that was given and can change nothing in that job, such as
/// `-p has no effect without --ast or --static-casts`. Without a `dictionary`, an option that
/// chooses among rows counts as used.
std::vector<std::string> unusedOptions(const LoadedSettings& loaded, Job job,
                                       const Dictionary* dictionary = nullptr);

}  // namespace hipify
