#include "ast/worker/repair/target_parse.h"

#include <set>

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

#include "ast/worker/clang_compat.h"
#include "ast/worker/invocation.h"
#include "ast/worker/repair/context.h"
#include "ast/worker/repair/repair_kinds.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// After these, an error is only one more sign of an earlier one.
constexpr size_t kMostErrors = 2000;

class Diagnoses : public DiagnosticConsumer {
 public:
  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic& info) override {
    if (level == DiagnosticsEngine::Note) {
      if (followsError_) errors.back().notes.emplace_back(info);
      return;
    }
    if (llvm::is_contained(kMissingReturns, info.getID()))
      missingReturns.push_back(info.getLocation());
    followsError_ = level >= DiagnosticsEngine::Error && errors.size() < kMostErrors;
    if (!followsError_) return;
    errors.emplace_back(info);
    if (compiler != nullptr && compiler->hasSema())
      errors.back().scope = compiler->getSema().CurContext;
  }

  std::vector<Diagnosis> errors;
  std::vector<SourceLocation> missingReturns;
  CompilerInstance* compiler = nullptr;

 private:
  bool followsError_ = false;
};

// A precompiled prelude stands for the file's first include. It cannot if a macro that it tests,
// or any of the project's headers, comes before that.
class PreludeWatcher : public PPCallbacks {
 public:
  PreludeWatcher(Response& response, Sources& sources) : response_(response), sources_(sources) {}

  void MacroDefined(const Token& name, const MacroDirective* directive) override {
    if (!isPast_ && name.getIdentifierInfo()->isFromAST() &&
        sources_.isOwn(directive->getLocation()))
      response_.preludeMisleads = true;
  }

  void FileSkipped(const FileEntryRef& file, const Token&, SrcMgr::CharacteristicKind) override {
    isPast_ = isPast_ || file.getName().ends_with(sources_.setup().repairRules.prelude);
  }

 private:
  Response& response_;
  Sources& sources_;
  bool isPast_ = false;
};

struct Session {
  const Setup& setup;
  const Request& request;
  Diagnoses diagnoses;
  Response response;
  bool finished = false;
};

// With -w, Clang would not even look for them.
void warnOfMissingReturns(DiagnosticsEngine& diagnostics) {
  diagnostics.setIgnoreAllWarnings(false);
  diagnostics.setWarningsAsErrors(false);
  for (const unsigned id : kMissingReturns)
    diagnostics.setSeverity(id, diag::Severity::Warning, {});
}

class Precompile : public GeneratePCHAction {
 public:
  explicit Precompile(Session& session) : session_(session) {}

 protected:
  bool BeginInvocation(CompilerInstance& compiler) override {
    compiler.getFrontendOpts().DisableFree = true;  // The process is about to end.
    compiler.getFrontendOpts().OutputFile = session_.request.precompiled;
    return true;
  }

  void ExecuteAction() override {
    CompilerInstance& compiler = getCompilerInstance();
    compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<FileRecorder>(session_.response, compiler.getSourceManager()));
    GeneratePCHAction::ExecuteAction();
    session_.finished = true;
  }

 private:
  Session& session_;
};

class DeclarationRecorder : public ASTConsumer {
 public:
  explicit DeclarationRecorder(std::vector<Decl*>& declarations) : declarations_(declarations) {}

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    llvm::append_range(declarations_, group);
    return true;
  }
  // Those of the precompiled header.
  void HandleInterestingDecl(DeclGroupRef) override {}

 private:
  std::vector<Decl*>& declarations_;
};

class FindRepairs : public ASTFrontendAction {
 public:
  explicit FindRepairs(Session& session) : session_(session) {}

 protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance&, StringRef) override {
    return std::make_unique<DeclarationRecorder>(declarations_);
  }

  bool BeginInvocation(CompilerInstance& compiler) override {
    compiler.getFrontendOpts().DisableFree = true;
    return true;
  }

  void ExecuteAction() override {
    CompilerInstance& compiler = getCompilerInstance();
    Preprocessor& preprocessor = compiler.getPreprocessor();
    Response& response = session_.response;
    Sources& sources = sources_.emplace(session_.setup, preprocessor);
    preprocessor.addPPCallbacks(std::make_unique<FileRecorder>(response, sources.manager()));
    if (!session_.request.precompiled.empty())
      preprocessor.addPPCallbacks(std::make_unique<PreludeWatcher>(response, sources));
    session_.diagnoses.compiler = &compiler;
    warnOfMissingReturns(compiler.getDiagnostics());
    ASTFrontendAction::ExecuteAction();
    session_.finished = true;

    // What follows a missing header is full of errors that were never reported.
    if (compiler.getDiagnostics().hasFatalErrorOccurred()) declarations_.clear();
    compiler.getDiagnostics().setSuppressAllDiagnostics(true);
    RepairContext context(compiler.getSema(), sources, session_.diagnoses.errors, declarations_);
    context.missingReturns = session_.diagnoses.missingReturns;
    for (const RepairKind& kind : repairKinds()) context.run(kind);
    std::set<Span> sites;
    for (Diagnosis& error : session_.diagnoses.errors) {
      Problem problem = problemOf(error);
      // One line of the project may lead to many errors in another's header.
      if (sites.insert(problem.site).second || !problem.repairs.empty())
        response.problems.push_back(std::move(problem));
    }
    llvm::append_range(response.problems, context.silentProblems());
  }

 private:
  [[nodiscard]] std::string adviceForHeader() const {
    return getCompilerInstance().getLangOpts().CUDA
               ? "something above this include, such as a macro, breaks that header; include it "
                 "first"
               : "that header needs the target's own compiler; build this file as a GPU source";
  }

  // An error in another's header is placed where the project led to it.
  Problem problemOf(Diagnosis& error) {
    Problem problem{.message = error.message,
                    .advice = adviceFor(error),
                    .repairs = std::move(error.repairs),
                    .stopsParse = error.is(diag::err_pp_file_not_found, diag::err_pp_hash_error),
                    .isUnknownName = error.isUnknownName()};
    const SourceManager& manager = sources_->manager();
    std::optional<Span> site = sources_->place(error.location);
    if (!site && error.location.isValid()) {
      const PresumedLoc inner = manager.getPresumedLoc(manager.getFileLoc(error.location));
      problem.message +=
          (Twine(" (in ") + inner.getFilename() + ":" + Twine(inner.getLine()) + ")").str();
    }
    for (const Diagnosis& note : error.notes) {
      if (!site) site = sources_->place(note.location);
    }
    for (SourceLocation at = error.location; !site && at.isValid();) {
      at = manager.getIncludeLoc(manager.getFileID(manager.getFileLoc(at)));
      site = sources_->place(at);
      if (!problem.stopsParse) problem.advice = adviceForHeader();
    }
    problem.site = site.value_or(Span{session_.request.file});
    return problem;
  }

  Session& session_;
  std::optional<Sources> sources_;
  std::vector<Decl*> declarations_;
};

}  // namespace

llvm::Expected<Response> parseForTarget(const Setup& setup, const Request& request) {
  Session session{setup, request};
  std::unique_ptr<FrontendAction> action = std::make_unique<FindRepairs>(session);
  if (request.precompile) action = std::make_unique<Precompile>(session);
  invoke(setup, request, {}, std::move(action), session.diagnoses, session.response);
  const std::vector<Diagnosis>& errors = session.diagnoses.errors;
  if (!session.finished) return llvm::createStringError(errors.empty() ? "" : errors[0].message);
  session.response.errors = static_cast<int64_t>(errors.size());
  return std::move(session.response);
}

}  // namespace hipify::ast::worker
