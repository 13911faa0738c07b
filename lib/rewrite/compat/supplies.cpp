#include "rewrite/compat/supplies.h"

#include <algorithm>
#include <functional>
#include <set>

#include <llvm/ADT/StringExtras.h>

#include "rewrite/compat/support_headers.h"
#include "source/calls.h"
#include "source/cuda_facts.h"

namespace hipify {
namespace {

using Kind = Supply::Kind;

/// Where the qualified name begins, if the token is that member of the supply's namespace.
std::optional<size_t> startInScope(const Source& source, size_t name, const Supply& supply) {
  const Tokens& tokens = source.tokens;
  if (tokens[name - 1].is("::")) {
    const bool matches =
        tokens[name - 2].is(supply.scope) ||
        (tokens[name - 2].isIdentifier() &&
         source.declarations().resolveNamespace(tokens[name - 2].text) == supply.scope);
    return matches ? std::optional(name - 2) : std::nullopt;
  }
  if (isMemberName(tokens, name) || !source.declarations().usesNamespace(supply.scope))
    return std::nullopt;
  // In `typedef Name<int> Name;` the template is still the library's.
  const auto isNoAlias = [](const Source&, const Declaration& one) {
    return one.kind != DeclarationKind::TypeAlias || one.isGlobal();
  };
  const bool isOwn = tokens[name + 1].is("<")
                         ? source.projectDeclares(tokens[name].text, "no local alias", isNoAlias)
                         : source.projectDeclares(tokens[name].text);
  return isOwn ? std::nullopt : std::optional(name);
}

/// The token after the name, if the supply's members follow its first part.
std::optional<size_t> endOfMembers(const Tokens& tokens, size_t first, const Supply& supply) {
  size_t last = first + 1;
  for (const std::string& member : supply.members) {
    if (!tokens[last].is("::") || !tokens[last + 1].is(member)) return std::nullopt;
    last += 2;
  }
  return last;
}

bool runsOnHost(const Source& source, size_t token) {
  const DeviceFunction* function = source.deviceFunctionAt(token);
  return function == nullptr || function->alsoOnHost;
}

}  // namespace

Supplies::Supplies(const Node& entries) {
  for (const Node& entry : entries.items()) add(entry);
}

void Supplies::add(const Node& entry) {
  entry.allowKeys({"file", "needs", "note", "in-namespace", "names", "calls", "host-calls",
                   "host-side-calls", "mentions", "overloads", "only-with", "renames",
                   "renames-only-with", "unless-with", "template-arguments", "includes", "replaces",
                   "qualified"});
  const size_t header = headers_.size();
  headers_.push_back({entry.required("file").text(), entry["needs"].texts(), entry["note"].text(),
                      entry["only-with"].texts(), entry["renames-only-with"].texts(),
                      entry["unless-with"].texts(),
                      entry.has("template-arguments") ? entry["template-arguments"].number() : 0,
                      entry["in-namespace"].flag(), entry.has("replaces")});
  for (const auto& [key, kind] : {std::pair("names", Kind::Name),
                                  {"calls", Kind::Call},
                                  {"host-calls", Kind::HostCall},
                                  {"host-side-calls", Kind::HostSideCall},
                                  {"mentions", Kind::Mention},
                                  {"overloads", Kind::Overload}}) {
    for (const std::string& name : entry[key].texts()) addName(name, {kind, header});
  }
  for (const std::string& name : entry["qualified"].texts()) {
    const auto [first, rest] = llvm::StringRef(name).split("::");
    Supply supply{Kind::Qualified, header};
    for (const llvm::StringRef member : llvm::split(rest, "::"))
      supply.members.push_back(member.str());
    addName(first.str(), std::move(supply));
  }
  for (const auto& [name, to] : entry["renames"].entries())
    addName(name, {.kind = Kind::Rename, .header = header, .to = to.text()});
  for (const std::string& name : entry["replaces"].texts())
    byInclude_.insert_or_assign(name, Supply{.kind = Kind::Rename, .header = header});
  for (const auto& [name, to] : entry["includes"].entries())
    byInclude_.insert_or_assign(name,
                                Supply{.kind = Kind::Rename, .header = header, .to = to.text()});
}

void Supplies::addName(const std::string& name, Supply supply) {
  const size_t colons = name.rfind("::");
  const std::string last = colons == npos ? name : name.substr(colons + 2);
  if (colons != npos) supply.scope = name.substr(0, colons);
  filter_.add(last);
  byName_[last].push_back(std::move(supply));
}

const Supply* Supplies::forInclude(std::string_view name) const {
  const auto found = byInclude_.find(name);
  return found == byInclude_.end() ? nullptr : &found->second;
}

bool Supplies::isWarpFunction(std::string_view name) const {
  const auto found = byName_.find(name);
  return found != byName_.end() && std::ranges::any_of(found->second, [&](const Supply& supply) {
           return supply.kind == Kind::Rename && !headerOf(supply).note.empty();
         });
}

std::vector<SupplyUse> Supplies::findUses(const Source& source, std::string_view text,
                                          bool isDeviceSource) const {
  const Tokens& tokens = source.tokens;
  std::map<const std::vector<std::string>*, bool> gates;
  const auto isOpen = [&](const std::vector<std::string>& signs) {
    const auto [gate, isNew] = gates.try_emplace(&signs);
    if (isNew) gate->second = signs.empty() || containsAny(text, signs);
    return gate->second;
  };
  const Lazy<bool> knowsCuda([&] { return isDeviceSource || includesToolkit(source); });
  const auto applies = [&](const Supply& supply, size_t name) {
    const SupportHeader& header = headerOf(supply);
    if ((!header.unlessWith.empty() && isOpen(header.unlessWith)) ||
        (header.templateArguments != 0 &&
         countTemplateArguments(tokens, name) < header.templateArguments))
      return false;
    const auto isCalled = [&] {
      return tokens[name + 1].is("(") && !followsType(tokens, name) &&
             source.declarations().at(name) == nullptr;
    };
    switch (supply.kind) {
      case Kind::Name:
      case Kind::Qualified:
        return true;
      case Kind::Call:
        return isDeviceSource && isCalled();
      case Kind::HostCall:
        return *knowsCuda && isCalled() &&
               (isDeviceSource || !source.projectDeclares(tokens[name].text));
      case Kind::HostSideCall:
        return isDeviceSource && isCalled() && runsOnHost(source, name);
      case Kind::Mention:
        return isDeviceSource && isOpen(header.onlyWith);
      case Kind::Overload:
        return isOpen(header.onlyWith) && isCalled();
      case Kind::Rename:
        return isOpen(header.renamesOnlyWith);
    }
    return false;
  };

  std::vector<SupplyUse> uses;
  for (const size_t name : tokens.passing(filter_)) {
    const auto found = byName_.find(tokens[name].text);
    if (found == byName_.end()) continue;
    const Directive* directive = tokens.directiveOf(name);
    if (directive != nullptr && !directive->defines()) {
      // `#ifndef NAME` and `#undef NAME` belong with a definition that is renamed.
      if (name != directive->operand() || directive->name == "include") continue;
    }
    for (const Supply& supply : found->second) {
      std::optional<size_t> first = name;
      if (!supply.scope.empty()) {
        first = startInScope(source, name, supply);
      } else if (isMemberName(tokens, name) &&
                 !(headerOf(supply).inNamespace && tokens[name - 1].is("::"))) {
        continue;
      }
      const std::optional<size_t> last = endOfMembers(tokens, name, supply);
      if (first && last && applies(supply, name)) uses.push_back({&supply, {*first, *last}});
    }
  }
  return uses;
}

std::vector<std::string> Supplies::filesOf(const std::vector<bool>& wanted) const {
  std::vector<std::string> files;
  std::set<std::string> seen;
  const std::function<void(const std::string&)> addFile = [&](const std::string& file) {
    if (!seen.insert(file).second) return;
    for (const SupportHeader& header : headers_) {
      if (header.file == file) std::ranges::for_each(header.needs, addFile);
    }
    std::ranges::for_each(supportHeadersIncludedBy(file), addFile);
    files.push_back(file);
  };
  for (size_t index = 0; index < headers_.size(); ++index) {
    if (wanted[index]) addFile(headers_[index].file);
  }
  return files;
}

}  // namespace hipify
