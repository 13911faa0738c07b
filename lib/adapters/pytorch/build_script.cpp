#include "adapters/pytorch/build_script.h"

#include "adapters/python/interpreter.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Arguments;
using python::Unsupported;
using python::Value;
using MaybeValue = std::optional<Value>;

/// An open file, or a part of one whose text is not known: its path, and the replacements made in
/// it.
Value symbolicText(const char* kind, const Value& path, std::vector<Value> replacements = {}) {
  Value text(Value::Kind::Object, kind);
  text.set("path", path);
  text.set("replacements", Value::list(std::move(replacements)));
  return text;
}

/// Thrown by `sys.exit`.
struct Finished {};

/// Runs the script symbolically: it records what the script would do to files, and does none of it.
class ScriptHost {
 public:
  ScriptHost(const std::string& root, const BuildScriptFlags& flags) : root_(root), flags_(flags) {}

  MaybeValue call(std::string_view name, const Value& self, const Arguments& arguments) {
    if (name == "argparse.ArgumentParser") return Value(Value::Kind::Object, "parser");
    if (name == "parser.add_argument") return addArgument(self, arguments);
    if (name == "parser.parse_args") return parseArguments(self);
    if (name.ends_with("hipify_python.hipify")) return translate(arguments);
    if (name == "os.path.exists" || name == "os.path.isfile") return exists(arguments[0]);
    if (name == "path.exists" || name == "path.is_file") return exists(self);
    if (name == "os.path.isdir" || name == "path.is_dir")
      return Value::ofNumber(isFolder(resolve(name.starts_with("os") ? arguments[0] : self)));
    // `sys.exit(main())`: the script is over.
    if (name == "sys.exit" && translated_ &&
        (arguments.positional.empty() || !arguments[0].isTrue()))
      throw Finished();
    if (name == "open") return open(arguments);
    // One unknown line stands for all, so that loops over the lines need no special case.
    if (name == "file.readlines") return Value::list({symbolicText("line", *self.find("path"))});
    if (name == "file.read") return symbolicText("content", *self.find("path"));
    if (name == "path.read_text") return symbolicText("content", resolve(self));
    if (name == "line.replace" || name == "content.replace") return replace(self, arguments);
    if (name == "content.__contains__" && self.find("replacements")->items().empty()) {
      return Value::ofNumber(
          contains(readDataFile(self.find("path")->text()), arguments[0].text()));
    }
    if (name == "file.write") return write(self.find("path")->text(), arguments[0]);
    if (name == "path.write_text") return write(resolve(self), arguments[0]);
    if (name == "file.writelines" && arguments[0].items().size() == 1) {
      return write(self.find("path")->text(), arguments[0].items()[0]);
    }
    if (name == "shutil.copy" || name == "shutil.copyfile") {
      return write(resolve(arguments[1]), symbolicText("content", resolve(arguments[0])));
    }
    return std::nullopt;
  }

  bool hasTranslated() const { return translated_; }
  BuildScriptSteps takeSteps() { return std::move(steps_); }

 private:
  std::string resolve(const Value& path) const { return normalPath(joinPath(root_, path.text())); }

  std::string relative(const std::string& path) const {
    if (!isWithin(path, root_)) throw Unsupported{cat("a path outside the tree, '", path, "',")};
    return relativePath(path, root_);
  }

  static Value addArgument(const Value& parser, const Arguments& arguments) {
    std::string name = replaceAll(arguments[arguments.positional.size() - 1].text(), "-", "_");
    name.erase(0, name.find_first_not_of('_'));
    const Value* action = arguments.find(SIZE_MAX, "action");
    const Value* preset = arguments.find(SIZE_MAX, "default");
    const bool isSwitch = action != nullptr && action->text().starts_with("store_");
    parser.set(name, preset != nullptr
                         ? *preset
                         : (isSwitch ? Value::ofNumber(action->text() == "store_false") : Value()));
    return {};
  }

  Value parseArguments(const Value& parser) const {
    parser.set("out_of_place_only", Value::ofNumber(flags_.outOfPlaceOnly));
    parser.set("extra_include_dir",
               Value::list({flags_.extraIncludeDirs.begin(), flags_.extraIncludeDirs.end()}));
    return parser;
  }

  /// Afterwards, outputs exist that are not on the disk yet. A copy of one that is never made
  /// does nothing.
  Value exists(const Value& path) const {
    return Value::ofNumber(translated_ || inspect(resolve(path)).kind != FileKind::Missing);
  }

  Value open(const Arguments& arguments) const {
    const Value* mode = arguments.find(1, "mode");
    const std::string letters = mode != nullptr ? mode->text() : "r";
    if (letters.find_first_of("a+x") != npos)
      throw Unsupported{cat("the file mode '", letters, "'")};
    if (!contains(letters, "w") && !exists(arguments[0]).isTrue()) {
      throw python::Exception{"there is no file " + arguments[0].text()};
    }
    return symbolicText("file", resolve(arguments[0]));
  }

  static Value replace(const Value& text, const Arguments& arguments) {
    arguments.expect(2, 2);
    if (arguments[0].text().empty() || contains(arguments[0].text(), "\n")) {
      throw Unsupported{"a replacement of nothing, or of a line end,"};
    }
    std::vector<Value> replacements = text.find("replacements")->items();
    replacements.push_back(Value::list({arguments[0].text(), arguments[1].text()}));
    return symbolicText(text.name().c_str(), *text.find("path"), std::move(replacements));
  }

  Value write(const std::string& path, const Value& text) {
    if (!text.is(Value::Kind::Object) || text.find("replacements") == nullptr) {
      throw Unsupported{"writing this text to a file"};
    }
    const std::string& from = text.find("path")->text();
    const std::vector<Value>& replacements = text.find("replacements")->items();
    if (translated_ && replacements.empty()) {
      if (from != path) steps_.copies.push_back({relative(from), relative(path)});
    } else if (!translated_ && from == path) {
      BuildScriptSteps::FixUp& fixUp =
          steps_.fixUps.emplace_back(BuildScriptSteps::FixUp{relative(path)});
      for (const Value& pair : replacements)
        fixUp.replacements.emplace_back(pair.items()[0].text(), pair.items()[1].text());
    } else {
      throw Unsupported{"this change to a file"};
    }
    return {};
  }

  /// The script matches globs against absolute paths.
  std::vector<std::string> relativeGlobs(const Value& globs) const {
    std::vector<std::string> result;
    for (const std::string& glob : globs.texts()) {
      if (glob.starts_with('*')) {
        result.push_back(glob);
        if (glob.starts_with("*/")) result.push_back(glob.substr(2));
      } else if (glob.starts_with('/') && isWithin(glob, root_)) {
        result.push_back(relativePath(glob, root_));
      }
    }
    return result;
  }

  Value translate(const Arguments& arguments) {
    if (translated_ || !arguments.positional.empty()) throw Unsupported{"this call of hipify()"};
    translated_ = true;
    steps_.includes = {"*"};
    for (const auto& [name, value] : arguments.named) {
      if (name == "includes" || name == "ignores") {
        (name == "includes" ? steps_.includes : steps_.ignores) = relativeGlobs(value);
      } else if (name == "extra_files") {
        for (const Value& file : value.elements())
          steps_.extraFiles.push_back(relative(resolve(file)));
      } else if (name == "out_of_place_only" || name == "hip_clang_launch") {
        (name == "hip_clang_launch" ? steps_.keepsLaunches : steps_.outOfPlaceOnly) =
            value.isTrue();
      } else if (name == "project_directory" || name == "output_directory") {
        if (resolve(value) != root_) throw Unsupported{cat("a ", name, " other than the root")};
      } else if (!name.starts_with("show_")) {
        throw Unsupported{cat("the argument '", name, "' of hipify()")};
      }
    }
    return {};
  }

  const std::string& root_;
  const BuildScriptFlags& flags_;
  BuildScriptSteps steps_;
  bool translated_ = false;
};

}  // namespace

BuildScriptSteps followBuildScript(const python::Module& script, const std::string& root,
                                   const BuildScriptFlags& flags) {
  ScriptHost host(root, flags);
  python::Interpreter interpreter(script, std::bind_front(&ScriptHost::call, &host));
  interpreter.globals().set("__file__", joinPath(root, "tools/amd_build/build_amd.py"));
  try {
    interpreter.run(script.statements());
  } catch (const Finished&) {
    return host.takeSteps();
  }
  if (!host.hasTranslated())
    script.failUnsupported(interpreter.line(), "a script that never calls hipify()");
  return host.takeSteps();
}

}  // namespace hipify
