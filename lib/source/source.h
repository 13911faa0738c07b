#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/declarations.h"
#include "source/dialects.h"
#include "source/includes.h"
#include "source/launches.h"
#include "source/liveness.h"
#include "source/platform.h"
#include "support/text.h"

namespace hipify {

/// A function or lambda that runs on the GPU.
struct DeviceFunction {
  TokenRange tokens;  ///< From its first word to its closing brace.
  size_t body = 0;    ///< Its opening brace.
  bool alsoOnHost = false;
};

/// The facts about one text, each worked out once, when it is first asked for. Passes and checks
/// ask this, and walk no directives themselves.
class Source {
 public:
  /// Without `includes`, nothing is known of the project's headers. All must outlive this.
  Source(const Tokens& tokens, std::string_view path, const Lazy<Platform>& platform,
         Includes* includes = nullptr)
      : tokens(tokens), path_(path), platform_(platform), includes_(includes) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  const Tokens& tokens;

  const Platform& platform() const { return *platform_; }
  const Conditionals& conditionals() const;
  const Scopes& scopes() const;
  const Declarations& declarations() const;
  const Dialects& dialects() const;
  const std::vector<Launch>& launches() const;
  /// The outermost ones, in order.
  const std::vector<DeviceFunction>& deviceFunctions() const;
  /// The one that holds the token, or null.
  const DeviceFunction* deviceFunctionAt(size_t token) const;
  /// Whether a GPU's compiler must read the file, by its name or by the marks in it.
  bool isDeviceSource() const;

  /// Whether to look a macro up in the project's headers. It gets the chain that asks, or null.
  using AsksHeaders = std::function<bool(std::string_view macro, const Chain* chain)>;
  Liveness liveness(Configuration configuration, const AsksHeaders& asksHeaders = {}) const;
  /// What holds in both the device pass and the host pass.
  Liveness livenessInBothPasses(Configuration::Kind kind,
                                const AsksHeaders& asksHeaders = {}) const;

  /// Whether the include lies in a branch whose condition asks if that header exists.
  bool isProbed(const Include& include) const;

  // These are about the file and the project's headers that it includes, as they were written.

  /// Whether any of them declares the name, and the declaration counts. A key must always come with
  /// the same test.
  using DeclarationTest = std::function<bool(const Source&, const Declaration&)>;
  bool projectDeclares(std::string_view name, std::string_view key,
                       const DeclarationTest& counts) const;
  /// As anything but a parameter or, in a header, a local variable.
  bool projectDeclares(std::string_view name) const;
  /// As a macro or a global, in code that is written for the target.
  bool projectDefinesForTarget(std::string_view name) const;

  /// What `compute(Source&)` gives for the header alone; kept under the key.
  template <typename Compute>
  const auto& factOf(const Header& header, const std::string& key, const Compute& compute) const {
    return header.fact(key, [&] {
      const Tokens lexed(header.text());
      return compute(Source(lexed, header.source(), platform_));
    });
  }
  /// See `Includes::where`.
  std::vector<const Header*> headersWhere(const std::string& key,
                                          const HeaderCache::Predicate& passes) const;

 private:
  const std::vector<bool>& chainsThatNameTarget() const;
  std::vector<uint32_t> findAny(const std::vector<std::string>& words) const;
  /// Null unless some headers leave the macro behind, and they agree.
  const Macro* macroFromHeaders(std::string_view name, Configuration configuration) const;
  Liveness evaluate(Configuration configuration, const AsksHeaders& asksHeaders,
                    bool& dependsOnPass) const;

  std::string_view path_;
  const Lazy<Platform>& platform_;
  Includes* includes_;
  mutable std::optional<Conditionals> conditionals_;
  mutable std::optional<std::vector<bool>> namesTarget_;
  mutable std::optional<Scopes> scopes_;
  mutable std::optional<Declarations> declarations_;
  mutable std::optional<Dialects> dialects_;
  mutable std::optional<std::vector<Launch>> launches_;
  mutable std::optional<std::vector<DeviceFunction>> deviceFunctions_;
  mutable std::map<std::string, bool> declared_;  // By key and name.
};

}  // namespace hipify
