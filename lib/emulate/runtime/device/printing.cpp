// printf and assert. Device code sends the format and then each argument, as it does to ROCm.
#include <bit>
#include <cstdio>
#include <cstring>
#include <deque>
#include <string>
#include <string_view>
#include <variant>

#include "emulate/runtime/device/checks.h"
#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

template <typename Value>
std::string formatted(const std::string& conversion, Value value) {
  const int size = std::snprintf(nullptr, 0, conversion.c_str(), value);
  std::string text(size < 0 ? 0 : size, '\0');
  std::snprintf(text.data(), text.size() + 1, conversion.c_str(), value);
  return text;
}

struct Message {
  int descriptor;
  std::deque<std::variant<uint64_t, std::string>> parts;

  template <typename Part>
  Part take(const char* where) {
    if (parts.empty() || !std::holds_alternative<Part>(parts.front())) {
      stopThread(where, "printf's arguments do not match its format");
    }
    Part part = std::get<Part>(std::move(parts.front()));
    parts.pop_front();
    return part;
  }

  /// Takes a conversion such as "%-*ld".
  std::string convert(const char* where, std::string_view written) {
    std::string conversion;
    for (const char letter : written) {
      conversion += letter == '*' ? std::to_string(static_cast<int>(take<uint64_t>(where)))
                                  : std::string(1, letter);
    }
    const char kind = written.back();
    if (kind == '%') return "%";
    if (kind == 'n' || written.find_first_not_of("%-+ #.*0123456789hljzt") + 1 < written.size() ||
        (kind == 's' && written.find('l') != std::string_view::npos)) {
      stopThread(where, "printf's conversion " + std::string(written) + " is not modelled");
    }
    if (kind == 's') return formatted(conversion, take<std::string>(where).c_str());
    const auto word = take<uint64_t>(where);
    if (std::strchr("aAeEfFgG", kind)) return formatted(conversion, std::bit_cast<double>(word));
    return formatted(conversion, word);
  }

  std::string text(const char* where) {
    const auto format = take<std::string>(where);
    std::string text;
    for (size_t at = 0; at < format.size(); ++at) {
      if (format[at] != '%') {
        text += format[at];
        continue;
      }
      const size_t last = format.find_first_of("%aAcdeEfFgGinopsuxX", at + 1);
      if (last == std::string::npos) break;
      text += convert(where, std::string_view(format).substr(at, last + 1 - at));
      at = last;
    }
    return text;
  }
};

/// After the last part, gives what printf returns.
uint64_t send(const char* where, Message* message, bool isLast) {
  if (!isLast) return addressOf(message);
  const std::string text = message->text(where);
  printLater(message->descriptor, text);
  delete message;
  return text.size();
}

}  // namespace

HIPIFY_EXPORT Message* __hipify_print_begin(const abi::Place* place, int descriptor) {
  meet(place, nullptr);
  return new Message{descriptor};
}

HIPIFY_EXPORT uint64_t __hipify_print_words(const char* where, Message* message, uint32_t count,
                                            uint64_t a, uint64_t b, uint64_t c, uint64_t d,
                                            uint64_t e, uint64_t f, uint64_t g, uint32_t isLast) {
  const uint64_t words[] = {a, b, c, d, e, f, g};
  message->parts.insert(message->parts.end(), words, words + count);
  return send(where, message, isLast);
}

/// The size counts the terminator.
HIPIFY_EXPORT uint64_t __hipify_print_string(const char* where, Message* message, const char* text,
                                             uint64_t size, uint32_t isLast) {
  if (text) checkRange(where, text, size, false);
  message->parts.emplace_back(text ? std::string(text, strnlen(text, size)) : "");
  return send(where, message, isLast);
}

}  // namespace hipify::emulate
