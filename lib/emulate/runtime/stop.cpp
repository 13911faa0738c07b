#include "emulate/runtime/stop.h"

#include <cstdio>
#include <cstdlib>
#include <memory>

#include <cxxabi.h>
#include <sysexits.h>
#include <unistd.h>

#include "emulate/runtime/export.h"

namespace hipify::emulate {
namespace {

struct Printed {
  ~Printed() { flushPrinted(); }
  std::string output;
  std::string errors;
} printed;

void flush(std::string& text, FILE* file) {
  if (text.empty()) return;
  std::fwrite(text.data(), 1, text.size(), file);
  std::fflush(file);
  text.clear();
}

}  // namespace

void printLater(int descriptor, const std::string& text) {
  constexpr size_t kMostHeldBack = 1 << 20;
  std::string& pending = descriptor == STDERR_FILENO ? printed.errors : printed.output;
  pending += text;
  if (pending.size() > kMostHeldBack) flushPrinted();
}

void flushPrinted() {
  flush(printed.output, stdout);
  flush(printed.errors, stderr);
}

void stop(const std::string& message) {
  std::fflush(stdout);
  flushPrinted();
  std::fprintf(stderr, "hipify-emulate: error: %s\n", message.c_str());
  std::fflush(nullptr);
  // The program's destructors would call the runtime again.
  std::_Exit(EX_SOFTWARE);
}

void refuse(const std::string& what) { stop(what + " is not modelled"); }

std::string demangled(const char* name) {
  if (name[0] != '_' || name[1] != 'Z') return name;
  const std::unique_ptr<char, void (*)(void*)> text(
      __cxxabiv1::__cxa_demangle(name, nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : name;
}

std::string hexadecimal(unsigned long value) {
  char text[20];
  std::snprintf(text, sizeof text, "0x%lx", value);
  return text;
}

HIPIFY_EXPORT void __hipify_refuse(const char* function) { refuse(function); }

}  // namespace hipify::emulate
