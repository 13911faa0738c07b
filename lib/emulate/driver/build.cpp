#include "emulate/driver/build.h"

#include <algorithm>

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/raw_ostream.h>
#include <llvm/Support/xxhash.h>

#include "emulate/abi.h"
#include "emulate/compiler/device_compiler.h"
#include "emulate/driver/installation.h"
#include "emulate/driver/relocatable_code.h"
#include "emulate/driver/workspace.h"
#include "emulate/failure.h"
#include "support/private_llvm.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

bool isSource(const Input& input) { return input.language != Language::Linker; }

/// The functions of HIP and of ROCm's libraries among those that LLD did not find.
Words missingRocmFunctions(StringRef errors) {
  static const Regex form("error: undefined symbol: ((__hip|hip|roc|nccl|miopen)[A-Za-z0-9_]+)$");
  Words names;
  for (const StringRef line : split(errors, '\n')) {
    SmallVector<StringRef> parts;
    if (form.match(line, &parts)) names.push_back(parts[1].str());
  }
  return names;
}

class Build {
 public:
  explicit Build(const CommandLine& line) : line_(line), workspace_(line.verbose) {}

  void run() {
    if (!line_.questions.empty()) return answerQuestions();
    checkInputs();
    Words linked;
    for (const Input& input : line_.inputs) {
      if (!isSource(input)) {
        linked.push_back(input.text);
      } else if (line_.stopsBeforeCode) {
        const Words output = line_.output.empty() ? Words{} : Words{"-o", line_.output};
        workspace_.run(clang(input) + line_.dependencyFlags + output);
      } else {
        linked = linked + compile(input);
      }
    }
    if (!line_.links || line_.stopsBeforeCode) return;
    if (!line_.makesArchive) return link(linked);
    std::ignore = sys::fs::remove(line_.output);
    Words members = linked + linkDeviceCode(linked);
    std::erase_if(members, [](const std::string& word) { return !sys::fs::is_regular_file(word); });
    workspace_.run(Words{findLlvmTool("llvm-ar"), "qcsD", line_.output} + members);
  }

 private:
  void answerQuestions() {
    const Words command{findLlvmTool("clang++"), "--rocm-path=" + findRocm(line_.rocm)};
    workspace_.run(command + line_.questions + line_.compilerFlags +
                   (line_.verbose ? Words{"-v"} : Words{}));
  }

  void checkInputs() const {
    const auto sources = std::ranges::count_if(line_.inputs, isSource);
    if (line_.inputs.empty() || (!line_.links && sources == 0)) {
      throw Failure("no input files; see --help");
    }
    if (!line_.links && !line_.output.empty() && sources > 1) {
      throw Failure("-o names one object, but -c has several sources");
    }
    for (const Input& input : line_.inputs) {
      if (isSource(input) && !sys::fs::is_regular_file(input.text)) {
        throw Failure("no such file: " + input.text);
      }
      if (sys::fs::equivalent(input.text, line_.output)) {
        throw Failure("the output would replace the input " + input.text);
      }
    }
  }

  Gpu gpu() const {
    if (line_.architecture.empty()) {
      throw Failure("name a GPU: --offload-arch=gfx90a has 64 lanes, and gfx1030 has 32");
    }
    Gpu found = findGpu(line_.architecture, line_.forcesWave64);
    found.maxSharedBytes = line_.sharedBytes.value_or(found.maxSharedBytes);
    return found;
  }

  Words clang(const Input& source) const {
    const std::string rocm = findRocm(line_.rocm);
    Words words{findLlvmTool("clang"), "-fPIC", "-D__HIP_PLATFORM_AMD__", "-Qunused-arguments"};
    for (const std::string& flag : line_.compilerFlags) {
      // One command may hold sources of both languages, and the standard of only one.
      const bool isForC = flag.find("++") == std::string::npos;
      if (flag.starts_with("-std=") && isForC != (source.language == Language::C)) continue;
      words.push_back(flag);
    }
    // Clang searches /usr anyway, and naming it breaks libstdc++'s #include_next.
    if (rocm != "/usr") words = words + Words{"-isystem", rocm + "/include"};
    if (source.language != Language::Hip) {
      return words + Words{"-x", source.language == Language::C ? "c" : "c++", source.text};
    }
    return words +
           Words{"--rocm-path=" + rocm,
                 "--rocm-device-lib-path=" + findDeviceLibraries(line_.deviceLibraries, rocm),
                 "--offload-arch=" + gpu().targetId,
                 "-mcode-object-version=5",
                 "-x",
                 "hip",
                 source.text};
  }

  /// The same for both halves of a source, and different for any other in the program.
  std::string idOf(const std::string& path) const {
    SmallString<128> folder;
    std::ignore = sys::fs::current_path(folder);
    const Words facts = Words{folder.str().str(), path, line_.output} + line_.compilerFlags;
    return utohexstr(xxh3_64bits(join(facts, "\n")));
  }

  DeviceJob deviceJob(const std::string& id) const {
    Words systemFolders{"/usr/include/", "/usr/lib/"};
    if (!kPrivateLlvm.empty()) systemFolders.push_back(std::string(kPrivateLlvm) + "/");
    if (const std::string rocm = findRocm(line_.rocm); rocm != "/usr") {
      systemFolders.push_back(rocm + "/include/");
    }
    return {.gpu = gpu(),
            .id = id,
            .optimization = line_.optimization,
            .keepsDebugInfo = line_.debugInfo,
            .systemFolders = systemFolders};
  }

  std::string objectFor(const Input& source) {
    const std::string name = sys::path::stem(source.text).str() + ".o";
    if (line_.links) return workspace_.newPath(name);
    return line_.output.empty() ? name : line_.output;
  }

  /// Clang would name the rule and its file after a temporary object.
  Words dependencyFlags(const std::string& object) const {
    Words flags = line_.dependencyFlags;
    if (flags.empty()) return flags;
    const auto has = [&](const char* flag) {
      return std::ranges::any_of(flags,
                                 [&](const std::string& word) { return word.starts_with(flag); });
    };
    SmallString<128> file(object);
    sys::path::replace_extension(file, "d");
    if (!has("-MT") && !has("-MQ")) flags = flags + Words{"-MQ", object};
    if (!has("-MF")) flags = flags + Words{"-MF", file.str().str()};
    return flags;
  }

  /// Gives the objects to link.
  Words compile(const Input& source) {
    const std::string object = objectFor(source);
    if (source.language != Language::Hip) {
      workspace_.run(clang(source) + line_.dependencyFlags + Words{"-c", "-o", object});
      return {object};
    }
    const std::string id = idOf(source.text);
    const Words common = clang(source) + Words{"-c", "-fuse-cuid=none", "-Xclang", "-cuid=" + id};
    const std::string bitcode = workspace_.newPath("device.bc");
    workspace_.run(common + Words{"--cuda-device-only", "--no-gpu-bundle-output", "-emit-llvm",
                                  "-" + line_.optimization, "-Xclang", "-disable-llvm-passes",
                                  line_.debugInfo ? "-g" : "-gline-tables-only",
                                  "-fdebug-compilation-dir=.", "-o", bitcode});
    const Words host = common + dependencyFlags(object) + Words{"--cuda-host-only"};
    if (line_.relocatable) {
      workspace_.run(host + Words{"-Xclang", "-fembed-offload-object=" + bitcode, "-o", object});
      return {object};
    }

    const Words halves{workspace_.newPath(sys::path::filename(object)),
                       workspace_.newPath("device.o")};
    workspace_.run(host + Words{"-Xclang", "-fcuda-include-gpubinary", "-Xclang",
                                workspace_.write("id", id + '\0'), "-o", halves[0]});
    const std::unique_ptr<MemoryBuffer> bytes = readFile(bitcode);
    DeviceJob job = deviceJob(id);
    job.bitcode = {*bytes};
    compileDeviceCode(job, halves[1]);
    hasDeviceCode_ = true;
    if (!line_.links) workspace_.run(Words{findLlvmTool("ld.lld"), "-r", "-o", object} + halves);
    return halves;
  }

  /// Also a program without device code needs a module, to tell the runtime which GPU it has.
  Words linkDeviceCode(const Words& inputs) {
    if (!line_.relocatable && (hasDeviceCode_ || line_.architecture.empty())) return {};
    DeviceJob job = deviceJob(idOf(join(inputs, "\n")));
    RelocatableCode code;
    for (const std::string& input : inputs) {
      if (!line_.relocatable) break;
      if (const std::string file = fileOf(input, inputs); !file.empty()) code.addTo(job, file);
    }
    const std::string object = workspace_.newPath("device.o");
    compileDeviceCode(job, object);
    return {object};
  }

  static std::string fileOf(const std::string& input, const Words& inputs) {
    if (!input.starts_with("-l")) return sys::fs::is_regular_file(input) ? input : "";
    for (const std::string& folder : inputs) {
      if (!folder.starts_with("-L")) continue;
      std::string archive = folder.substr(2) + "/lib" + input.substr(2) + ".a";
      if (sys::fs::is_regular_file(archive)) return archive;
    }
    return "";
  }

  /// Programs often hold calls that a small run never makes, so these stop only when called.
  std::string refusalsFor(const Words& functions) {
    const std::string refuse = std::string(abi::kSymbolPrefix) + "refuse";
    std::string source = "void " + refuse + "(const char*);\n";
    for (const std::string& name : functions) {
      errs() << "hipify-emulate: warning: " << name
             << " is not modelled; the program stops if it calls this\n";
      source += "void " + name + "(void) { " + refuse + "(__func__); }\n";
    }
    std::string object = workspace_.newPath("refusals.o");
    workspace_.run({findLlvmTool("clang"), "-fPIC", "-c", workspace_.write("refusals.c", source),
                    "-o", object});
    return object;
  }

  void link(const Words& inputs) {
    const std::string runtime = findRuntime();
    const Words command = Words{findLlvmTool("clang++"), "--ld-path=" + findLlvmTool("ld.lld"),
                                "-Wl,--error-limit=0"} +
                          line_.linkerFlags + inputs + linkDeviceCode(inputs) +
                          Words{runtime,
                                "-Xlinker",
                                "-rpath",
                                "-Xlinker",
                                sys::path::parent_path(runtime).str(),
                                "-pthread",
                                "-o",
                                line_.output.empty() ? "a.out" : line_.output};
    std::string errors;
    const bool succeeded = workspace_.attempt(command, errors);
    if (!succeeded && !line_.relocatable && StringRef(errors).contains("symbol: __hip_fatbin")) {
      throw Failure("objects that were compiled with -fgpu-rdc must be linked with it");
    }
    if (const Words missing = missingRocmFunctions(errors); !missing.empty()) {
      workspace_.run(command + Words{refusalsFor(missing)});
    } else {
      errs() << errors;
      if (!succeeded) throw Failure("");
    }
    // CMake asks for this list from 3.27 on, and would link again for each file that is gone.
    for (const StringRef input : inputs) {
      const StringRef list = input.split("--dependency-file=").second.split(',').first;
      if (!list.empty()) workspace_.removeOwnFilesFrom(list.str());
    }
  }

  const CommandLine& line_;
  Workspace workspace_;
  bool hasDeviceCode_ = false;
};

}  // namespace

void build(const CommandLine& line) { Build(line).run(); }

}  // namespace hipify::emulate
