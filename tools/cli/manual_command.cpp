// The man page, made from the commands' own definitions.

#include <algorithm>

#include "command.h"
#include "hipify/version.h"
#include "settings_page.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    if (c == '\\' || c == '-') escaped += '\\';
    escaped += c == '\\' ? 'e' : c;
  }
  return escaped;
}

std::string describeFlag(const Usage::Flag& flag) {
  const std::string names = joined(flag.names, ", ");
  const std::string value = flag.choices.empty() ? flag.type : joined(flag.choices, "|");
  return ".TP\n\\fB" + roff(names) + "\\fR \\fI" + roff(value) + "\\fR\n" + roff(flag.help) + '\n';
}

/// A command's flags, less those that it shares with the main command.
void addCommand(std::string& page, const Usage& command, const std::string& name,
                const Usage& main) {
  page += ".SS \"" + roff(name) + "\"\n" + roff(command.help) + ".\n";
  bool sharesFlags = false;
  for (const Usage::Flag& flag : command.flags) {
    const bool isShared = std::ranges::find(main.flags, flag) != main.flags.end();
    sharesFlags |= isShared;
    if (!isShared) page += describeFlag(flag);
  }
  if (sharesFlags)
    page += ".PP\nIt also takes options from above; \\fB\\-\\-help\\fR lists them.\n";
  for (const Usage& below : command.commands)
    addCommand(page, below, name + ' ' + below.name, main);
}

std::string manualOf(const Usage& main) {
  std::string page = R"(.TH HIPIFY\-CPP 1 "" "hipify\-cpp )" + std::string(version()) + R"("
.SH NAME
hipify\-cpp \- translate CUDA source trees to HIP and MUSA
.SH SYNOPSIS
\fBhipify\-cpp\fR [\fICOMMAND\fR] [\fIPATH\fR...] \fB\-\-target\fR \fINAME\fR [\fIOPTION\fR...]
.SH DESCRIPTION
)" + roff(main.help) +
                     "\n.SH OPTIONS\n";
  std::vector<std::string> headings;
  for (const Usage::Flag& flag : main.flags) {
    if (std::ranges::find(headings, flag.heading) == headings.end())
      headings.push_back(flag.heading);
  }
  for (const std::string& heading : headings) {
    if (heading != headings[0]) page += ".SS \"" + roff(heading) + "\"\n";
    for (const Usage::Flag& flag : main.flags) {
      if (flag.heading == heading) page += describeFlag(flag);
    }
  }
  page += ".SH COMMANDS\n";
  for (const Usage& command : main.commands) addCommand(page, command, command.name, main);
  return page + R"(.SH "EXIT STATUS"
.TP
0
Done.
.TP
1
There are findings at the failing level, or some file could not be handled.
.TP
2
Bad usage, profile or table. Nothing was written.
.SH FILES
.TP
\fIhipify\-cpp.yaml\fR
In the root: settings for the project.
.TP
\fI.hipify\-cpp/\fR
In the output root: what was written, and the originals of files that were changed in place.
)";
}

}  // namespace

void addManualCommand(Command& root) {
  Command manual = root.subcommand("manual", "Print the man page");
  manual.subcommand("settings", "Print every setting, with its flag and its default").action([] {
    printOut(settingsPage());
    return kDone;
  });
  manual.action([] {
    printOut(manualOf(programUsage()));
    return kDone;
  });
}

}  // namespace hipify::cli
