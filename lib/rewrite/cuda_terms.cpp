#include "rewrite/cuda_terms.h"

#include <map>

#include <re2/re2.h>

#include "source/tokens.h"
#include "support/text.h"

namespace hipify {

std::string inCudaTerms(std::string message, const std::string& original, size_t offset,
                        const Dictionary& dictionary) {
  static const RE2 kAlias(R"( \(aka '[^']*'\))", RE2::Latin1);
  static const RE2 kVector(R"(\w+_vector_type<(?:(u)nsigned )?(\w+), (\d)U?>)", RE2::Latin1);
  RE2::GlobalReplace(&message, kAlias, "");
  RE2::GlobalReplace(&message, kVector, R"(\1\2\3)");

  // Several names may have one translation. The last one up to the error's line is meant.
  const size_t lineEnd = original.find('\n', offset);
  const Tokens tokens(original);
  std::map<std::string, std::string_view, std::less<>> written;
  for (const size_t index : tokens.passing(dictionary.filter())) {
    const Token token = tokens[index];
    const Dictionary::Entry entry = dictionary.findName(token.text);
    if (!entry || entry.to.empty()) continue;
    std::string_view& name = written[std::string(entry.to)];
    if (name.empty() || token.begin < lineEnd) name = token.text;
  }
  std::string result;
  for (size_t at = 0; at < message.size();) {
    const size_t end = std::max(wordEnd(message, at), at + 1);
    const std::string_view word = std::string_view(message).substr(at, end - at);
    const auto name = written.find(word);
    result += name != written.end() ? name->second : word;
    at = end;
  }
  return result;
}

}  // namespace hipify
