// The rules of a torch_musa checkout: what its port_cuda does to PyTorch.

#include <algorithm>

#include "adapters/musa/porting_script.h"
#include "adapters/reader.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

void expectFolders(const std::string& folder, std::string_view role,
                   const std::vector<std::string>& markers) {
  if (!isFolder(folder)) fail(cat("no such folder; expected ", role), folder);
  const auto exists = [&](const std::string& sign) { return isFolder(joinPath(folder, sign)); };
  if (std::ranges::none_of(markers, exists))
    fail(cat("not ", role, ": it has no ", join(markers, " or ")), folder);
}

}  // namespace

Node readPortCuda(const ReaderInput& input) {
  for (const char* option : {"in-place", "reverse"}) {
    if (input.settings[option].flag()) fail(cat("--", option, " does not apply to this profile"));
  }
  const std::string& torch = input.settings["torch"].text();
  if (torch.empty()) fail("give --torch DIR: the installed torch folder, whose headers are ported");
  expectFolders(torch, "an installed torch folder", {"include/ATen", "include/c10"});
  expectFolders(input.root, "a PyTorch tree", {"aten/src", "c10"});
  const std::string& checkout = input.settings["torch-musa"].text();
  if (checkout.empty()) return {};
  const std::string scripts = "tools/cuda_porting";
  expectFolders(checkout, "a torch_musa checkout", {scripts});
  Node settings = readPortingScript(joinPath(realPath(checkout), scripts));
  settings.set("tables", Node::list());
  settings.set("names", Node::map());
  settings.set("missing-headers", {});
  return settings;
}

}  // namespace hipify
