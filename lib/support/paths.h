#pragma once

#include <string>
#include <string_view>

namespace hipify {

// These work on text alone, apart from `absolutePath`, which reads the working directory.

/// `path` itself if it is absolute.
std::string joinPath(std::string_view folder, std::string_view path);
/// Without `.`, doubled slashes, or a `..` that can be resolved.
std::string normalPath(std::string_view path);
std::string absolutePath(std::string_view path);
std::string_view folderOf(std::string_view path);
std::string_view fileNameOf(std::string_view path);
/// With its dot. Empty for `Makefile` and `.gitignore`.
std::string_view extensionOf(std::string_view path);

/// Both paths are normal, and both absolute or both relative.
bool isWithin(std::string_view path, std::string_view folder);
std::string relativePath(std::string_view path, std::string_view folder);
/// As `relativePath` for what lies below the folder; any other path stays as it is.
std::string shortPath(std::string_view path, std::string_view folder);

/// Whether a path, joined to any folder, names something below that folder.
bool staysInside(std::string_view path);

}  // namespace hipify
