#include "adapters/pytorch/build_script.h"

#include "adapters/python/interpreter.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Arguments;
using python::NotUnderstood;
using python::Value;
using Answer = std::optional<Value>;

/// An open file, or an unknown piece of one: its path, and the replacements made in it.
Value pieceOfFile(const char* kind, const Value& path, std::vector<Value> replacements = {}) {
  Value piece(Value::Kind::Object, kind);
  piece.set("path", path);
  piece.set("replacements", Value::list(std::move(replacements)));
  return piece;
}

struct Finished {};

class ScriptHost {
 public:
  ScriptHost(const std::string& root, const BuildScriptFlags& flags) : root_(root), flags_(flags) {}

  Answer call(std::string_view name, const Value& self, const Arguments& arguments) {
    if (name == "argparse.ArgumentParser") return Value(Value::Kind::Object, "parser");
    if (name == "parser.add_argument") return addArgument(self, arguments);
    if (name == "parser.parse_args") return parseArguments(self);
    if (name.ends_with("hipify_python.hipify")) return translate(arguments);
    if (name == "os.path.exists" || name == "os.path.isfile") return exists(arguments[0]);
    if (name == "path.exists" || name == "path.is_file") return exists(self);
    if (name == "os.path.isdir" || name == "path.is_dir")
      return Value::ofNumber(isFolder(located(name.starts_with("os") ? arguments[0] : self)));
    // `sys.exit(main())`: the script is over.
    if (name == "sys.exit" && translated_ &&
        (arguments.positional.empty() || !arguments[0].isTrue()))
      throw Finished();
    if (name == "open") return open(arguments);
    // One unknown line stands for all, so that loops over the lines need no special case.
    if (name == "file.readlines") return Value::list({pieceOfFile("line", *self.find("path"))});
    if (name == "file.read") return pieceOfFile("content", *self.find("path"));
    if (name == "path.read_text") return pieceOfFile("content", located(self));
    if (name == "line.replace" || name == "content.replace") return replace(self, arguments);
    if (name == "content.__contains__" && self.find("replacements")->items().empty()) {
      return Value::ofNumber(
          contains(readDataFile(self.find("path")->text()), arguments[0].text()));
    }
    if (name == "file.write") return write(self.find("path")->text(), arguments[0]);
    if (name == "path.write_text") return write(located(self), arguments[0]);
    if (name == "file.writelines" && arguments[0].items().size() == 1) {
      return write(self.find("path")->text(), arguments[0].items()[0]);
    }
    if (name == "shutil.copy" || name == "shutil.copyfile") {
      return write(located(arguments[1]), pieceOfFile("content", located(arguments[0])));
    }
    return std::nullopt;
  }

  bool hasTranslated() const { return translated_; }
  BuildScriptSteps takeSteps() { return std::move(steps_); }

 private:
  std::string located(const Value& path) const { return normalPath(joinPath(root_, path.text())); }

  std::string relative(const std::string& path) const {
    if (!isWithin(path, root_)) throw NotUnderstood{cat("a path outside the tree, '", path, "',")};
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
    return Value::ofNumber(translated_ || inspect(located(path)).kind != FileKind::Missing);
  }

  Value open(const Arguments& arguments) const {
    const Value* mode = arguments.find(1, "mode");
    const std::string letters = mode != nullptr ? mode->text() : "r";
    if (letters.find_first_of("a+x") != npos)
      throw NotUnderstood{cat("the file mode '", letters, "'")};
    if (!contains(letters, "w") && !exists(arguments[0]).isTrue()) {
      throw python::Raised{"there is no file " + arguments[0].text()};
    }
    return pieceOfFile("file", located(arguments[0]));
  }

  static Value replace(const Value& piece, const Arguments& arguments) {
    arguments.expect(2, 2);
    if (arguments[0].text().empty() || contains(arguments[0].text(), "\n")) {
      throw NotUnderstood{"a replacement of nothing, or of a line end,"};
    }
    std::vector<Value> replacements = piece.find("replacements")->items();
    replacements.push_back(Value::list({arguments[0].text(), arguments[1].text()}));
    return pieceOfFile(piece.name().c_str(), *piece.find("path"), std::move(replacements));
  }

  Value write(const std::string& path, const Value& piece) {
    if (!piece.is(Value::Kind::Object) || piece.find("replacements") == nullptr) {
      throw NotUnderstood{"writing this text to a file"};
    }
    const std::string& from = piece.find("path")->text();
    const std::vector<Value>& replacements = piece.find("replacements")->items();
    if (translated_ && replacements.empty()) {
      if (from != path) steps_.copies.push_back({relative(from), relative(path)});
    } else if (!translated_ && from == path) {
      BuildScriptSteps::FixUp& fixUp =
          steps_.fixUps.emplace_back(BuildScriptSteps::FixUp{relative(path)});
      for (const Value& pair : replacements)
        fixUp.replacements.emplace_back(pair.items()[0].text(), pair.items()[1].text());
    } else {
      throw NotUnderstood{"this change to a file"};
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
    if (translated_ || !arguments.positional.empty()) throw NotUnderstood{"this call of hipify()"};
    translated_ = true;
    steps_.includes = {"*"};
    for (const auto& [name, value] : arguments.named) {
      if (name == "includes" || name == "ignores") {
        (name == "includes" ? steps_.includes : steps_.ignores) = relativeGlobs(value);
      } else if (name == "extra_files") {
        for (const Value& file : value.elements())
          steps_.extraFiles.push_back(relative(located(file)));
      } else if (name == "out_of_place_only" || name == "hip_clang_launch") {
        (name == "hip_clang_launch" ? steps_.keepsLaunches : steps_.outOfPlaceOnly) =
            value.isTrue();
      } else if (name == "project_directory" || name == "output_directory") {
        if (located(value) != root_) throw NotUnderstood{cat("a ", name, " other than the root")};
      } else if (!name.starts_with("show_")) {
        throw NotUnderstood{cat("the argument '", name, "' of hipify()")};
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
    script.notUnderstood(interpreter.line(), "a script that never calls hipify()");
  return host.takeSteps();
}

}  // namespace hipify
