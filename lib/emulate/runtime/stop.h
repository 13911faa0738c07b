#pragma once

#include <string>

namespace hipify::emulate {

/// Prints what the program has printed so far, then the message, and exits with status 70.
[[noreturn]] void stop(const std::string& message);

/// The same, for something that a GPU would do.
[[noreturn]] void refuse(const std::string& what);

/// As on a GPU, what kernels print appears when the host next waits for them.
void printLater(int descriptor, const std::string& text);
void flushPrinted();

std::string demangled(const char* name);
std::string hexadecimal(unsigned long value);

}  // namespace hipify::emulate
