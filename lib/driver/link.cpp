#include "driver/link.h"

#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::driver {
namespace {

/// An archive's members, or the bytes themselves if they are no archive.
std::vector<llvm::StringRef> membersOf(llvm::StringRef bytes) {
  constexpr size_t kHeader = 60, kSizeAt = 48, kSizeDigits = 10;
  if (!bytes.consume_front("!<arch>\n")) return {bytes};
  std::vector<llvm::StringRef> members;
  for (size_t size = 0; !bytes.substr(kSizeAt, kSizeDigits).trim().getAsInteger(10, size);) {
    members.push_back(bytes.substr(kHeader, size));
    bytes = bytes.substr(kHeader + size + (size % 2));
  }
  return members;
}

/// The objects and archives that the inputs name, also through `-l`.
Words staticInputs(const Words& inputs) {
  Words files;
  for (const std::string& input : inputs) {
    if (!input.starts_with('-') && isFile(input) && !contains(fileNameOf(input), ".so"))
      files.push_back(input);
    if (!input.starts_with("-l")) continue;
    for (const std::string& folder : inputs) {
      if (!folder.starts_with("-L")) continue;
      const std::string stem = cat(folder.substr(2), "/lib", input.substr(2));
      if (isFile(stem + ".so")) break;
      if (!isFile(stem + ".a")) continue;
      files.push_back(stem + ".a");
      break;
    }
  }
  return files;
}

/// nvcc links device code whenever some object needs it, with no flag to say so. Each such object
/// refers to a symbol of its own, which the result of a device link defines.
class RelocatableObjects {
 public:
  RelocatableObjects(const Node& facts, const Words& inputs)
      : symbolPrefix_(facts["code-symbol"].text()) {
    const Words sections = facts["sections"].texts();
    for (const std::string& path : staticInputs(inputs)) {
      const std::string bytes = readFile(path, SIZE_MAX);
      for (const llvm::StringRef object : membersOf(bytes)) {
        if (!object.starts_with("\177ELF")) continue;
        if (containsAny(object, sections)) {
          objects_.insert(object.str());
        } else if (!contains(object, facts["registers"].text())) {
          linked_.merge(symbolsIn(object));
        }
      }
    }
  }

  /// Copies of those that are still to be linked, since Clang misses symbols inside archives.
  Words writeUnlinked(const Session& session) const {
    std::vector<const std::string*> unlinked;
    bool isNeeded = false;
    for (const std::string& object : objects_) {
      const std::set<std::string> symbols = symbolsIn(object);
      if (llvm::any_of(symbols, [&](auto& symbol) { return linked_.contains(symbol); })) continue;
      unlinked.push_back(&object);
      isNeeded |= !symbols.empty();
    }
    Words paths;
    for (size_t index = 0; isNeeded && index < unlinked.size(); ++index)
      writeAtomically(paths.emplace_back(session.temporaryPath("relocatable.o")), *unlinked[index]);
    return paths;
  }

 private:
  std::set<std::string> symbolsIn(std::string_view object) const {
    std::set<std::string> symbols;
    for (size_t at = 0; (at = findText(object, symbolPrefix_, at)) != npos; ++at) {
      const llvm::StringRef name = llvm::StringRef(object.substr(at)).take_while(isWordByte);
      if (!name.contains("_wrapper")) symbols.insert(name.str());
    }
    return symbols;
  }

  std::string symbolPrefix_;
  std::set<std::string> objects_;
  std::set<std::string> linked_;
};

/// Returns whether there was any to link.
bool linkPendingDeviceCode(const Session& session, const Toolchain& toolchain, const Words& inputs,
                           const std::string& output) {
  const Node& facts = session.facts["relocatable"];
  const Words objects = RelocatableObjects(facts, inputs).writeUnlinked(session);
  if (objects.empty()) return false;
  const std::string archive = session.temporaryPath("device.a");
  Words command{toolchain.compiler()};
  llvm::append_range(command, toolchain.expand(facts["link-flags"]));
  llvm::append_range(command, objects);
  command.insert(command.end(), {"-o", archive});
  session.run(command);
  if (session.isDryRun()) return true;
  // The compiler puts the device code after the host's objects.
  const std::string bytes = readFile(archive, SIZE_MAX);
  const std::vector<llvm::StringRef> members = membersOf(bytes);
  if (members.empty()) fail(cat(toolchain.compiler(), " made no device code"));
  writeAtomically(output, members.back());
  return true;
}

}  // namespace

void linkDeviceCode(const Session& session, const Words& inputs, const std::string& output) {
  const Toolchain toolchain = session.toolchainFor(session.settings);
  if (linkPendingDeviceCode(session, toolchain, inputs, output)) return;
  const std::string empty = session.temporaryPath("empty.c");
  writeAtomically(empty, "");
  session.run({toolchain.compiler(), "-x", "c", "-c", empty, "-o", output});
}

void linkProgram(const Session& session, Words inputs, const std::string& output) {
  const Invocation& invocation = session.invocation;
  const Toolchain toolchain = session.toolchainFor(session.settings);
  const std::string deviceCode = session.temporaryPath("device.o");
  if (!invocation.has("no-device-link") &&
      linkPendingDeviceCode(session, toolchain, inputs, deviceCode))
    inputs.insert(inputs.begin(), deviceCode);

  Words command{toolchain.compiler(), "-Qunused-arguments", "-o", output};
  llvm::append_range(command, invocation.linkFlags);
  if (isEmulator(toolchain))
    llvm::append_range(command, toolchain.expand(session.facts["emulator-link-flags"]));
  if (invocation.has("relocatable-link") || invocation.has("host-relocatable-link")) {
    llvm::append_range(command, inputs);
    return session.run(command);
  }
  // With nvcc, the order of objects and libraries does not matter. Groups do not nest.
  const bool groups = llvm::none_of(inputs, [](auto& word) { return contains(word, "-group"); });
  if (groups) command.emplace_back("-Wl,--start-group");
  llvm::append_range(command, inputs);
  if (groups) command.emplace_back("-Wl,--end-group");
  for (const std::string& folder :
       isEmulator(toolchain) ? Words() : libraryFolders(toolchain, session.facts))
    command.insert(command.end(), {"-L" + folder, "-Xlinker", "-rpath", "-Xlinker", folder});
  for (const std::string& name : session.table.findLibrary("cudart")->replacements)
    command.push_back("-l" + name);
  command.insert(command.end(), {"-lrt", "-lpthread", "-ldl"});
  session.run(command);
}

void makeArchive(const Session& session, const Words& inputs, const std::string& output) {
  const Invocation& invocation = session.invocation;
  const std::string name =
      invocation.has("archiver-binary") ? invocation.valueOf("archiver-binary") : "ar";
  Words command{findProgram(name)};
  if (command[0].empty()) fail(cat("cannot run the archiver '", name, "'"));
  if (invocation.has("archive-options"))
    llvm::append_range(command, invocation.values.at("archive-options"));
  command.insert(command.end(), {"cr", output});
  llvm::copy_if(inputs, std::back_inserter(command), isFile);
  if (!session.isDryRun()) removeFile(output);
  session.run(command);
}

}  // namespace hipify::driver
