// What the driver and the hipify-cpp-ast program say to each other. One run of that program parses
// one translation unit and reports what it saw; the driver draws the conclusions from all of them.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>

namespace hipify::ast {

inline constexpr int64_t kProtocolVersion = 1;

using Strings = std::vector<std::string>;

// What `--ast` knows of the target. docs/ast.md describes each setting.
struct FixRules {
  bool ownNames = false;
  Strings vectorOperators;
  Strings helpers;
  std::string hideCondition;
  std::string preferAttribute;
  std::map<std::string, std::string> members;      // "type::member" to the text that replaces it.
  std::map<std::string, int64_t> kernelPointers;   // Function to the argument that is a kernel.
  std::map<std::string, std::string> conversions;  // "from to" to an expression of `@`.
  Strings maskFunctions;
  Strings ballotFunctions;
  std::string maskType;
  bool deviceLaunches = false;
  Strings hostOnlyPrefixes;
  Strings launchMacros;
  std::map<std::string, std::string> standIns;  // The target's headers, by name.
};

// The part of a request that all units of a run share.
struct Setup {
  Strings files;       // Absolute. Only these are reported on.
  Strings searchable;  // Absolute. Where to look for an include that no search folder holds.
  std::map<std::string, std::string> replacedFiles;  // Path to the file that holds its text.
  Strings names;                                     // Whose uses are wanted.
  std::string toolkit;                               // Empty: use the stand-ins.
  int64_t timeoutSeconds = 0;
  bool casts = false;
  bool fixes = false;
  FixRules rules;
};

struct Request {
  std::string setup;  // The file that holds the Setup.
  std::string file;
  Strings flags;
  std::string precompiled;  // A precompiled header to use, or with `precompile` to write.
  bool precompile = false;  // `file` is a header to precompile. Nothing is analysed.
  bool parseOnly = false;   // A plain parse of all of `file`: the benchmark's yardstick.
};

struct Span {
  std::string file;
  int64_t begin = 0;
  int64_t end = 0;

  auto operator<=>(const Span&) const = default;
};

// A stretch of text that could be wrapped to cast an argument.
struct CastSite {
  Span span;
  Strings spellings;  // Of the parameter's type, valid here for this use, best first.
  bool inMacroArgument = false;

  auto operator<=>(const CastSite&) const = default;
};

// One argument of one launch, in one expansion of the macros around it.
struct ArgumentUse {
  Span launch;  // The `<<<`.
  int64_t index = 0;
  bool converted = false;       // In at least one instantiation.
  bool uncertain = false;       // Its own type or the parameter's is not known.
  std::vector<CastSite> sites;  // Best first.

  auto operator<=>(const ArgumentUse&) const = default;
};

// One mention of one of Setup::names.
struct NameUse {
  Span span;
  std::string entity;      // The project's declaration that it means; empty for any other.
  Span reach;              // For a local entity, its function.
  bool proves = false;     // This mention shows that the entity is no redeclaration of CUDA's.
  bool ambiguous = false;  // It may mean the entity or CUDA's name.
};

struct Replacement {
  Span span;
  std::string text;

  bool operator==(const Replacement&) const = default;
};

// Edits that apply together, and only if every Fix for the same subject proposes the same ones.
// One with no edits is a vote to leave the subject alone.
struct Fix {
  std::string rule;
  Span subject;
  std::vector<Replacement> edits;
  // If set, each mention of this name in `scope` (no file: anywhere) must be one that some Fix for
  // the subject has vetted. That rules out uses in code that no parse saw.
  std::string name;
  Span scope;
  std::vector<Span> vetted;
};

struct Remark {
  std::string rule;
  Span span;
  std::string message;

  auto operator<=>(const Remark&) const = default;
};

struct Response {
  Strings filesRead;
  std::map<std::string, std::string> guessedIncludes;  // To the file taken for it, if any.
  int64_t errors = 0;
  std::string firstError;
  std::vector<Span> launches;
  std::vector<ArgumentUse> arguments;
  std::vector<NameUse> names;
  std::vector<Fix> fixes;
  std::vector<Remark> remarks;
};

// A Response as the cache keeps it.
struct Remembered {
  std::string request;                        // A digest of the settings and flags.
  std::map<std::string, std::string> stamps;  // For each file read.
  Response response;
};

// These are defined for Setup, Request, Response and Remembered.
template <typename Message>
std::string encode(const Message& message);

template <typename Message>
llvm::Expected<Message> decode(llvm::StringRef text);

template <typename Message>
llvm::Expected<Message> decodeFile(const std::string& path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer) return llvm::createFileError(path, buffer.getError());
  return decode<Message>((*buffer)->getBuffer());
}

}  // namespace hipify::ast
