#include "driver/invocation.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::driver {
namespace {

using Goal = Invocation::Goal;
using Language = Invocation::Language;
using nvcc::Argument;
using nvcc::Conversion;
using nvcc::Stage;

/// If several are given, the first of these decides.
constexpr std::pair<const char*, Goal> kGoals[] = {
    {"generate-dependencies", Goal::Dependencies},
    {"generate-nonsystem-dependencies", Goal::Dependencies},
    {"preprocess", Goal::Preprocessed},
    {"cubin", Goal::Module},
    {"fatbin", Goal::Module},
    {"compile", Goal::Object},
    {"device-c", Goal::Object},
    {"device-w", Goal::Object},
    {"device-link", Goal::DeviceLink},
    {"lib", Goal::Archive}};

/// The steps of a build read these themselves, in place of their converted flags.
bool steersBuild(std::string_view option) {
  constexpr std::string_view kOthers[] = {"output-file", "x", "dryrun", "verbose",
                                          "relocatable-device-code"};
  return contains(option, "dependenc") || llvm::is_contained(kOthers, option) ||
         llvm::is_contained(llvm::make_first_range(kGoals), option);
}

Language languageOf(const std::string& path, const std::string& chosen) {
  static const RE2 kBinary(R"(.*\.(o|obj|a|lib|so(\.[\d.]+)?))");
  if (fullMatch(path, kBinary)) return Language::Linker;
  const std::string extension = chosen.empty() ? std::string(extensionOf(path)) : "." + chosen;
  if (extension == ".ptx" || extension == ".cubin" || extension == ".fatbin")
    fail("is code for NVIDIA's GPUs, and only sources can be translated", path);
  if (extension == ".cu") return Language::Cuda;
  if (extension == ".c") return Language::C;
  constexpr std::string_view kCxx[] = {".cpp", ".cc", ".cxx", ".c++", ".C"};
  return llvm::is_contained(kCxx, extension) ? Language::Cxx : Language::Linker;
}

class Reader {
 public:
  Reader(Invocation& invocation, const nvcc::OptionTable& table)
      : result_(invocation), table_(table) {}

  void read(const Words& words, size_t depth) {
    for (const Argument& argument : table_.parse(words)) {
      const std::string& word = words[argument.firstWord];
      if (argument.kind == Argument::Kind::Input && word.starts_with('@')) {
        readOptionsFile(word.substr(1), depth);
      } else if (argument.kind == Argument::Kind::Input) {
        addFile(word);
      } else if (argument.kind == Argument::Kind::Unknown) {
        unknown_.push_back(word);
        addFlags(table_.convert(argument).flags, Stage::Both);
      } else if (argument.is("options-file") && !argument.values.empty()) {
        for (const std::string& path : argument.values) readOptionsFile(path, depth);
      } else {
        addOption(argument, word);
      }
    }
  }

  void finish() {
    const auto forwards = [](const auto& option) {
      return option.first.starts_with("forward-unk");
    };
    if (!unknown_.empty() && llvm::none_of(result_.values, forwards)) {
      fail(cat("unknown option '", unknown_[0],
               "'; one for the host's compiler goes after -Xcompiler"));
    }
    const auto* goal = llvm::find_if(kGoals, [&](auto& each) { return result_.has(each.first); });
    if (goal != std::end(kGoals)) result_.goal = goal->second;
    result_.isRelocatable =
        result_.has("device-c") || result_.valueOf("relocatable-device-code") == "true";
    for (const size_t index : files_) {
      Invocation::Input& file = result_.inputs[index];
      file.language = languageOf(file.text, result_.valueOf("x"));
    }
    sortCompileFlags();
  }

 private:
  void readOptionsFile(const std::string& path, size_t depth) {
    if (depth == kMaxNesting) fail("options files name each other in a circle", path);
    read(nvcc::splitCommandLine(readDataFile(path)), depth + 1);
  }

  void addFile(const std::string& path) {
    if (const nvcc::Library* library = table_.findLibraryFile(fileNameOf(path)))
      return addLibrary(library->name);
    files_.push_back(result_.inputs.size());
    result_.inputs.push_back({path});
  }

  // Builds often link a library that they never call, so it is for the linker to refuse.
  void addLibrary(const std::string& name) {
    const nvcc::Library* library = table_.findLibrary(name);
    if (library != nullptr && library->isMissing)
      result_.warnings.push_back(cat("the target has no ", name, ", so it is not linked"));
    for (const std::string& each : library != nullptr ? library->replacements : Words{name})
      result_.inputs.push_back({"-l" + each});
  }

  void addOption(const Argument& argument, const std::string& word) {
    const nvcc::Option& option = *argument.option;
    llvm::append_range(result_.values[option.name], argument.values);
    if (argument.is("library") && !argument.values.empty()) {
      for (const std::string& name : argument.values) addLibrary(name);
      return;
    }
    const Conversion conversion = table_.convert(argument);
    if (conversion.action == Conversion::Action::Refuse)
      fail(cat("cannot take '", word, "': ", conversion.reason));
    if (argument.is("gpu-architecture") || argument.is("generate-code")) addGpu(argument.values[0]);
    for (const std::string& macro : option.row["defines"].texts())
      result_.project.macros.push_back("-D" + macro);
    if (!steersBuild(option.name)) addFlags(conversion.flags, option.stage);
  }

  void addGpu(const std::string& text) {
    static const RE2 kGpu(R"((?:sm|compute|lto)_(\d{2,3}))");
    unsigned number = 0;
    unsigned& lowest = result_.lowestCapability;
    if (partialMatch(text, kGpu, &number) && (lowest == 0 || number < lowest)) lowest = number;
  }

  void addFlags(const Words& flags, Stage stage) {
    for (const std::string& flag : flags) {
      if (flag.starts_with("-l") && flag.size() > 2 && stage != Stage::Link) {
        addLibrary(flag.substr(2));
      } else if (stage == Stage::Link || flag.starts_with("-Wl,") || flag.starts_with("-L")) {
        result_.inputs.push_back({flag});
      } else {
        compileFlags_.push_back(flag);
        if (stage == Stage::Both) result_.linkFlags.push_back(flag);
      }
    }
  }

  /// Translation must know of these, also if they came through -Xcompiler.
  void sortCompileFlags() {
    CompileFlags& project = result_.project;
    for (size_t index = 0; index < compileFlags_.size(); ++index) {
      const std::string& flag = compileFlags_[index];
      const auto takes = [&](std::string_view name, Words& list, const char* prefix = "") {
        if (!flag.starts_with(name) || (flag == name && index + 1 == compileFlags_.size()))
          return false;
        list.push_back(prefix + (flag == name ? compileFlags_[++index] : flag.substr(name.size())));
        return true;
      };
      if (flag == "-Xclang" && index + 1 < compileFlags_.size()) {
        result_.compileFlags.insert(result_.compileFlags.end(), {flag, compileFlags_[++index]});
      } else if (flag.starts_with("-std=")) {
        project.standard = flag.substr(flag.find('=') + 1);
      } else if (!takes("-I", project.includeDirs) && !takes("-iquote", project.includeDirs) &&
                 !takes("-isystem", project.systemIncludeDirs) &&
                 !takes("-include", project.forcedIncludes) && !takes("-D", project.macros, "-D") &&
                 !takes("-U", project.macros, "-U")) {
        result_.compileFlags.push_back(flag);
      }
    }
  }

  Invocation& result_;
  const nvcc::OptionTable& table_;
  Words compileFlags_;
  Words unknown_;
  std::vector<size_t> files_;  // Among the inputs.
};

}  // namespace

Invocation::Invocation(const Words& arguments, const nvcc::OptionTable& table) {
  Reader reader(*this, table);
  reader.read(nvcc::splitCommandLine(environmentVariable("NVCC_PREPEND_FLAGS")), 0);
  reader.read(arguments, 0);
  reader.read(nvcc::splitCommandLine(environmentVariable("NVCC_APPEND_FLAGS")), 0);
  reader.finish();
}

std::string Invocation::valueOf(const std::string& option) const {
  const auto found = values.find(option);
  return found == values.end() || found->second.empty() ? "" : found->second.back();
}

Words Invocation::sources() const {
  Words paths;
  for (const Input& input : inputs) {
    if (input.language != Language::Linker) paths.push_back(input.text);
  }
  return paths;
}

std::string Invocation::outputNamedAfter(const std::string& name,
                                         std::string_view extension) const {
  return joinPath(valueOf("output-directory"), cat(llvm::sys::path::stem(name).str(), extension));
}

}  // namespace hipify::driver
