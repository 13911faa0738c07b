#pragma once

#include <string>

namespace hipify::cli {

/// docs/settings.md, made from the declarations of the settings.
std::string settingsPage();

}  // namespace hipify::cli
