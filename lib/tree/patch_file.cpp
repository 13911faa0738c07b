#include "tree/patch_file.h"

#include <algorithm>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/paths.h"
#include "support/search/regex.h"
#include "support/text.h"
#include "tree/state.h"

namespace hipify {
namespace {

using llvm::StringRef;

StringRef withoutLineEnd(StringRef line) {
  line.consume_back("\n");
  line.consume_back("\r");
  return line;
}

/// git quotes a name that has unusual bytes as C does. diff puts a tab and a date after it.
std::string nameOf(StringRef field) {
  if (!field.consume_front("\"")) return field.split('\t').first.str();
  std::string name;
  while (!field.empty() && field[0] != '"') {
    const bool escaped = field.size() > 1 && field.consume_front("\\");
    unsigned octal = 0;
    const bool isOctal = escaped && !field.take_front(3).getAsInteger(8, octal);
    name += isOctal ? char(octal) : (escaped && field[0] == 't' ? '\t' : field[0]);
    field = field.substr(isOctal ? 3 : 1);
  }
  return name;
}

class PatchParser {
 public:
  PatchParser(StringRef text, const std::string& fileName) : fileName_(fileName) {
    text.consume_back("\n");
    text.split(lines_, '\n');
    for (StringRef& line : lines_) line = withoutLineEnd(line);
  }

  std::vector<FilePatch> parse() {
    std::vector<FilePatch> files;
    while (at_ < lines_.size()) {
      if (line().starts_with("diff --git ") || atFileNames()) {
        files.push_back(readFilePatch());
      } else if (line().starts_with("@@ -")) {
        refuse("this hunk belongs to no file; the line counts of the one before may be wrong");
      } else {
        ++at_;
      }
    }
    if (files.empty()) fail("this patch holds no unified diff", fileName_);
    return files;
  }

 private:
  StringRef line(size_t ahead = 0) const {
    return at_ + ahead < lines_.size() ? lines_[at_ + ahead] : "";
  }
  bool atFileNames() const { return line().starts_with("--- ") && line(1).starts_with("+++ "); }
  [[noreturn]] void refuse(const std::string& why) const { fail(why, fileName_, at_ + 1); }

  FilePatch readFilePatch() {
    FilePatch file{.patchLine = unsigned(at_ + 1)};
    if (!atFileNames()) readGitHeader(file);
    if (atFileNames()) {
      setPaths(file, line().substr(4), line(1).substr(4));
      at_ += 2;
    }
    if (file.oldPath.empty() && file.newPath.empty()) refuse("this diff names no file");
    for (std::string* path : {&file.oldPath, &file.newPath}) {
      if (!path->empty()) *path = checkedPath(*path, file.patchLine);
    }
    while (line().starts_with("@@ ")) file.hunks.push_back(readHunk());
    return file;
  }

  void readGitHeader(FilePatch& file) {
    // Unless lines below say otherwise, the two names differ in their prefixes only.
    const StringRef names = line().substr(StringRef("diff --git ").size());
    setPaths(file, names.take_front(names.size() / 2), names.substr((names.size() / 2) + 1));
    bool renames = false;
    for (++at_;; ++at_) {
      StringRef rest = line();
      if (rest.consume_front("new file mode ")) {
        file.oldPath.clear();
        file.newMode = modeOf(rest);
      } else if (rest.consume_front("new mode ")) {
        file.newMode = modeOf(rest);
      } else if (rest.starts_with("deleted file mode ")) {
        file.newPath.clear();
      } else if (rest.consume_front("rename from ")) {
        file.oldPath = nameOf(rest);
        renames = true;
      } else if (rest.consume_front("rename to ")) {
        file.newPath = nameOf(rest);
      } else if (rest.starts_with("GIT binary") || rest.starts_with("Binary files") ||
                 rest.starts_with("copy from ")) {
        refuse("a patch of a binary file, or one that copies a file, is not supported");
      } else if (!rest.starts_with("index ") && !rest.starts_with("old mode ") &&
                 !rest.contains("similarity index ")) {
        break;
      }
    }
    if (renames && atFileNames()) at_ += 2;
  }

  unsigned modeOf(StringRef digits) const {
    if (digits != "100644" && digits != "100755") refuse("only plain files can be patched");
    return digits == "100755" ? 0755 : 0644;
  }

  /// The first folder goes, as with `patch -p1`, unless both names start with the same one.
  static void setPaths(FilePatch& file, StringRef oldField, StringRef newField) {
    const std::string oldName = nameOf(oldField);
    const std::string newName = nameOf(newField);
    const bool hasPrefix =
        StringRef(oldName).split('/').first != StringRef(newName).split('/').first;
    const auto pathOf = [&](const std::string& name) {
      if (name == "/dev/null") return std::string();
      return hasPrefix && !name.starts_with('/') ? name.substr(name.find('/') + 1) : name;
    };
    file.oldPath = pathOf(oldName);
    file.newPath = pathOf(newName);
    // `diff -u x.orig x` patches x.
    if (!file.oldPath.empty() && !file.newPath.empty()) file.oldPath = file.newPath;
  }

  std::string checkedPath(const std::string& path, unsigned patchLine) const {
    if (!staysInside(path) || path.find('\0') != npos)
      fail(cat("'", path, "' is outside the root"), fileName_, patchLine);
    std::string normal = normalPath(path);
    for (const std::string_view folder : {std::string_view(".git"), kStateFolderName}) {
      if (contains(cat('/', lowerCase(normal), '/'), cat('/', folder, '/')))
        fail(cat("a patch may not change ", folder), fileName_, patchLine);
    }
    return normal;
  }

  Hunk readHunk() {
    static const RE2 kHeader(R"(@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@.*)",
                             RE2::Latin1);
    Hunk hunk{.patchLine = unsigned(at_ + 1)};
    std::string oldCount;
    std::string newCount;
    if (!fullMatch(line(), kHeader, &hunk.oldStart, &oldCount, &hunk.newStart, &newCount))
      refuse("this is not the header of a hunk");
    long oldLeft = oldCount.empty() ? 1 : std::stol(oldCount);
    long newLeft = newCount.empty() ? 1 : std::stol(newCount);
    // A side with no lines names the line before it.
    if (oldLeft > 0 && hunk.oldStart > 0) --hunk.oldStart;
    if (newLeft > 0 && hunk.newStart > 0) --hunk.newStart;
    for (++at_; oldLeft > 0 || newLeft > 0; ++at_) {
      // Editors strip the space from an empty line of context.
      const char sign = line().empty() ? ' ' : line()[0];
      oldLeft -= sign == '+' ? 0 : 1;
      newLeft -= sign == '-' ? 0 : 1;
      if (at_ >= lines_.size() || !StringRef(" +-").contains(sign) || oldLeft < 0 || newLeft < 0)
        fail("this hunk does not have the lines that it counts", fileName_, hunk.patchLine);
      hunk.lines.push_back({sign, line().substr(1).str(), !line(1).starts_with("\\")});
      if (!hunk.lines.back().endsInNewline) ++at_;
    }
    return hunk;
  }

  const std::string& fileName_;
  llvm::SmallVector<StringRef> lines_;
  size_t at_ = 0;
};

/// Where the hunk's old lines stand, from line `first` on and nearest to `expected`.
std::optional<size_t> findPlace(const LineIndex& index, size_t lineCount, const Hunk& hunk,
                                size_t first, size_t expected) {
  std::vector<const Hunk::Line*> wanted;
  for (const Hunk::Line& line : hunk.lines) {
    if (line.sign != '+') wanted.push_back(&line);
  }
  if (first + wanted.size() > lineCount) return std::nullopt;
  // Context on one side only means that the hunk was made at that edge of the file.
  const bool hasContext = std::ranges::count(hunk.lines, ' ', &Hunk::Line::sign) > 0;
  const bool atEnd = hasContext && hunk.lines.back().sign != ' ';
  const bool atStart = hasContext && hunk.lines[0].sign != ' ' && hunk.oldStart == 0;
  const size_t last = lineCount - wanted.size();
  const auto fits = [&](size_t at) {
    if (at < first || at > last || (atEnd && at != last) || (atStart && at != 0)) return false;
    return std::ranges::all_of(wanted, [&](const Hunk::Line* line) {
      const std::string_view found = index.line(++at);
      return withoutLineEnd(found) == StringRef(withoutByteOrderMark(line->text)) &&
             (line->sign == ' ' || found.ends_with('\n') == line->endsInNewline);
    });
  };
  expected = std::clamp(expected, first, last);
  for (size_t step = 0; step <= last - first; ++step) {
    if (fits(expected + step)) return expected + step;
    if (step <= expected && fits(expected - step)) return expected - step;
  }
  return std::nullopt;
}

}  // namespace

std::vector<FilePatch> parsePatch(std::string_view text, const std::string& fileName) {
  return PatchParser(text, fileName).parse();
}

FilePatch reversed(FilePatch patch) {
  std::swap(patch.oldPath, patch.newPath);
  for (Hunk& hunk : patch.hunks) {
    std::swap(hunk.oldStart, hunk.newStart);
    for (Hunk::Line& line : hunk.lines) {
      if (line.sign != ' ') line.sign = line.sign == '+' ? '-' : '+';
    }
  }
  return patch;
}

PatchedText applyHunks(std::string_view text, const std::vector<Hunk>& hunks) {
  PatchedText result;
  if (text.starts_with(kByteOrderMark)) result.text = kByteOrderMark;
  text = withoutByteOrderMark(text);
  const LineIndex index(text);
  const size_t lineCount = text.empty() ? 0 : index.lineOf(text.size() - 1);
  const std::string_view lineEnd = lineCount > 0 && index.line(1).ends_with("\r\n") ? "\r\n" : "\n";
  size_t done = 0;
  for (const Hunk& hunk : hunks) {
    const auto place = findPlace(index, lineCount, hunk, done, hunk.oldStart);
    if (!place) return {.rejected = &hunk};
    result.distance += std::max(*place, hunk.oldStart) - std::min(*place, hunk.oldStart);
    while (done < *place) result.text += index.line(++done);
    for (const Hunk::Line& line : hunk.lines) {
      if (line.sign == '+') {
        if (!withoutByteOrderMark(result.text).empty() && !result.text.ends_with('\n'))
          result.text += lineEnd;
        result.text += cat(withoutByteOrderMark(line.text), line.endsInNewline ? lineEnd : "");
        continue;
      }
      ++done;
      ++result.linesMatched;
      if (line.sign == ' ') result.text += index.line(done);
    }
  }
  while (done < lineCount) result.text += index.line(++done);
  return result;
}

}  // namespace hipify
