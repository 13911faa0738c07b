#include "emulate/driver/command_line.h"

#include <optional>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include "emulate/failure.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

/// Clang's flags whose value may be the next word.
constexpr StringLiteral kFlagsWithValue[] = {
    "-D",        "-I",         "-U",       "-Xarch_device", "-Xarch_host",
    "-Xclang",   "-idirafter", "-imacros", "-include",      "-iquote",
    "-isysroot", "-isystem",   "-mllvm",   "--sysroot",     "-Xpreprocessor"};

/// ROCm's libraries hold GPU code. Their functions are refused one by one when linking.
bool isRocmLibrary(StringRef name) {
  return is_contained({"amdhip64", "hipblas", "hipblaslt", "hipfft", "hiprand", "hiprtc",
                       "hipsolver", "hipsparse", "hiptensor", "MIOpen", "rccl", "rocblas", "rocfft",
                       "rocrand", "rocsolver", "rocsparse", "roctx64"},
                      name);
}

/// CMake links libraries by their paths.
bool isRocmLibraryFile(StringRef path) {
  StringRef name = sys::path::filename(path);
  return name.consume_front("lib") && name.contains(".so") && isRocmLibrary(name.split('.').first);
}

/// As hipcc does, this takes C++ files for HIP.
Language languageOfFile(StringRef path) {
  const std::string extension = sys::path::extension(path).lower();
  if (is_contained({".hip", ".cu", ".cpp", ".cc", ".cxx", ".c++"}, extension)) return Language::Hip;
  if (extension != ".c") return Language::Linker;
  return path.ends_with(".C") ? Language::Hip : Language::C;
}

std::optional<Language> languageNamed(const std::string& name) {
  if (name == "hip") return Language::Hip;
  if (name == "c++") return Language::Cxx;
  if (name == "c") return Language::C;
  if (name == "none") return std::nullopt;
  throw Failure("-x " + name + " is not supported; hip, c++, c and none are");
}

unsigned sharedBytesIn(StringRef kibibytes) {
  unsigned count = 0;
  if (kibibytes.getAsInteger(10, count) || count == 0 || count > 1024)
    throw Failure("--shared-memory takes a number of KiB from 1 to 1024, such as 160");
  return count * 1024;
}

std::string levelOf(StringRef flag) {
  if (flag == "-O" || flag == "-Og") return "O1";
  return is_contained({"-O0", "-O1", "-O2", "-Os", "-Oz"}, flag) ? flag.drop_front().str() : "O3";
}

class Parser {
 public:
  explicit Parser(const std::vector<std::string>& words) : words_(words) {}

  CommandLine run() {
    for (; at_ < words_.size(); ++at_) {
      const std::string& word = words_[at_];
      if (!word.starts_with('-')) {
        if (!isRocmLibraryFile(word))
          line_.inputs.push_back({word, language_.value_or(languageOfFile(word))});
      } else if (!ownFlag(word) && !linkerFlag(word) && !dependencyFlag(word)) {
        compilerFlag(word);
      }
    }
    // CMake tries the compiler with this flag. Both halves serve it just as well.
    if (!line_.stopsBeforeCode) std::erase(line_.compilerFlags, "--cuda-host-only");
    return std::move(line_);
  }

 private:
  const std::string& nextWord() {
    if (++at_ == words_.size()) throw Failure(words_.back() + " needs a value");
    return words_[at_];
  }

  /// Takes `-oVALUE`, `--name=VALUE`, or the value as the next word.
  std::optional<std::string> valueOf(StringRef flag) {
    StringRef word = words_[at_];
    if (!word.consume_front(flag)) return std::nullopt;
    if (word.empty()) return nextWord();
    if (flag.starts_with("--") && !word.consume_front("=")) return std::nullopt;
    return word.str();
  }

  bool architectureFlag() {
    for (const char* flag : {"--offload-arch", "--amdgpu-target", "--cuda-gpu-arch"}) {
      const std::optional<std::string> names = valueOf(flag);
      if (!names) continue;
      for (const StringRef name : split(*names, ',')) {
        if (!line_.architecture.empty() && line_.architecture != name) {
          throw Failure("a program runs as on one GPU; choose " + line_.architecture + " or " +
                        name.str());
        }
        line_.architecture = name;
      }
      return true;
    }
    return false;
  }

  bool ownFlag(StringRef word) {
    if (is_contained({"-S", "-emit-llvm", "--genco", "--cuda-device-only", "--offload-device-only",
                      "--offload-host-only", "-mprintf-kind=buffered"},
                     word) ||
        word.starts_with("-flto") || word.starts_with("-mcode-object-version=4")) {
      throw Failure(word.str() + " is not supported");
    }
    if (word == "-c") {
      line_.links = false;
    } else if (word == "--emit-static-lib") {
      line_.makesArchive = true;
    } else if (word == "-v") {
      line_.verbose = true;
    } else if (word == "-h" || word == "--help") {
      line_.help = true;
    } else if (word == "--print-runtime") {
      line_.printsRuntime = true;
    } else if (word.starts_with("-print-")) {
      line_.questions.push_back(word.str());
    } else if (word == "--version") {
      line_.version = true;
    } else if (const auto output = valueOf("-o")) {
      line_.output = *output;
    } else if (const auto language = valueOf("-x")) {
      language_ = languageNamed(*language);
    } else if (const auto rocm = valueOf("--rocm-path")) {
      line_.rocm = *rocm;
    } else if (const auto libraries = valueOf("--rocm-device-lib-path")) {
      line_.deviceLibraries = *libraries;
    } else if (const auto size = valueOf("--shared-memory")) {
      line_.sharedBytes = sharedBytesIn(*size);
    } else {
      return word == "--hip-link" || architectureFlag();
    }
    return true;
  }

  bool linkerFlag(StringRef word) {
    const auto add = [&](const std::string& text) {
      line_.inputs.push_back({text, Language::Linker});
    };
    if (const auto library = valueOf("-l")) {
      if (!isRocmLibrary(*library)) add("-l" + *library);
    } else if (const auto folder = valueOf("-L")) {
      add("-L" + *folder);
    } else if (word == "-Xlinker") {
      add("-Xlinker");
      add(nextWord());
    } else if (word.starts_with("-Wl,")) {
      add(word.str());
    } else if (is_contained({"-shared", "-rdynamic", "-pie", "-no-pie", "-s"}, word) ||
               word.starts_with("-static-lib")) {
      line_.linkerFlags.push_back(word.str());
    } else {
      return word.starts_with("-fuse-ld=");
    }
    return true;
  }

  bool dependencyFlag(StringRef word) {
    if (!word.starts_with("-M")) return false;
    line_.stopsBeforeCode |= word == "-M" || word == "-MM";
    line_.dependencyFlags.push_back(word.str());
    if (is_contained({"-MF", "-MT", "-MQ"}, word)) line_.dependencyFlags.push_back(nextWord());
    return true;
  }

  void compilerFlag(StringRef word) {
    line_.compilerFlags.push_back(word.str());
    if (is_contained(kFlagsWithValue, word)) line_.compilerFlags.push_back(nextWord());
    if (word == "-E" || word == "-fsyntax-only") line_.stopsBeforeCode = true;
    if (word == "-fgpu-rdc" || word == "-fno-gpu-rdc") line_.relocatable = word == "-fgpu-rdc";
    if (word.ends_with("wavefrontsize64")) line_.forcesWave64 = word == "-mwavefrontsize64";
    if (word.starts_with("-g") && !word.starts_with("-gno-")) line_.debugInfo = word != "-g0";
    const StringRef forDevice = word == "-Xarch_device" ? StringRef(words_[at_]) : word;
    if (forDevice.starts_with("-O")) line_.optimization = levelOf(forDevice);
    for (const char* prefix : {"-pthread", "-fopenmp", "-fsanitize", "-stdlib=", "--coverage"}) {
      if (word.starts_with(prefix)) line_.linkerFlags.push_back(word.str());
    }
  }

  const std::vector<std::string>& words_;
  size_t at_ = 0;
  std::optional<Language> language_;
  CommandLine line_;
};

}  // namespace

CommandLine parseCommandLine(const std::vector<std::string>& words) { return Parser(words).run(); }

}  // namespace hipify::emulate
