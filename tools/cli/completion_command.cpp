// Shell completion, made from the commands' own definitions.

#include <memory>

#include "command.h"
#include "hipify/mappings.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

std::vector<std::string> valuesOf(const Usage::Flag& flag) {
  if (flag.names[0] == "--target") return knownTargets();
  return flag.names[0] == "--project" ? knownProfiles() : flag.choices;
}

/// The arms of a `case "$command:$previous"`, and the names of all commands.
void addArms(const Usage& command, const std::string& path, std::string& arms,
             std::vector<std::string>& paths) {
  std::vector<std::string> flags;
  for (const Usage::Flag& flag : command.flags) {
    if (!flag.names[0].starts_with('-')) continue;
    flags.insert(flags.end(), flag.names.begin(), flag.names.end());
    if (flag.type.empty() && flag.choices.empty()) continue;
    arms += "    " + path + ':' + joined(flag.names, '|' + path + ':') + ") choices='" +
            joined(valuesOf(flag), " ") + "' ;;\n";
  }
  std::vector<std::string> names;
  names.reserve(command.commands.size());
  for (const Usage& below : command.commands) names.push_back(below.name);
  arms += "    " + path + ":*) choices='" + joined(names, " ") + "' flags='" + joined(flags, " ") +
          "' ;;\n";
  for (const Usage& below : command.commands) {
    paths.push_back(path + '/' + below.name);
    addArms(below, path + '/' + below.name, arms, paths);
  }
}

/// The same text serves bash and zsh. It leaves the candidates in `choices`.
std::string findWords(const Usage& main) {
  std::string arms;
  std::vector<std::string> paths;
  addArms(main, "", arms, paths);
  return R"(  local command='' word choices='' flags=''
  for word in "${before[@]}"; do
    case $command/$word in
      )" +
         joined(paths, "|") +
         R"() command=$command/$word ;;
    esac
  done
  case $command:$previous in
)" + arms +
         R"(  esac
  case $current in -*) choices=$flags ;; esac
)";
}

std::string bashScript(const Usage& main) {
  return R"(_hipify_cpp() {
  local current=$2 previous=$3 before=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
  # Bash splits --name=value into three words.
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
)" + findWords(main) +
         R"(  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current"; [[ -z $flags ]] || compgen -f -- "$current")
}
complete -o default -o filenames -F _hipify_cpp hipify-cpp
)";
}

std::string zshScript(const Usage& main) {
  return R"(#compdef hipify-cpp
  local current=${words[CURRENT]} previous=${words[CURRENT-1]} before=("${(@)words[2,CURRENT-1]}")
)" + findWords(main) +
         R"(  compadd -- ${=choices}
  [[ -n $choices && -z $flags ]] || _files
)";
}

}  // namespace

void addCompletionCommand(Command& root) {
  const auto shell = std::make_shared<std::string>("bash");
  Command command = root.subcommand("completion", "Print a script for shell completion");
  command.choice("SHELL", *shell, {"bash", "zsh"}, "Default: bash");
  command.action([shell] {
    printOut(*shell == "zsh" ? zshScript(programUsage()) : bashScript(programUsage()));
    return kDone;
  });
}

}  // namespace hipify::cli
