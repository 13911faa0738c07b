#include "ast/worker/parse.h"

#include <algorithm>

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Decl.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Parse/Parser.h>
#include <clang/Sema/EnterExpressionEvaluationContext.h>

#include "ast/worker/file_system.h"
#include "ast/worker/invocation.h"
#include "ast/worker/unit.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// What is gathered while the parse runs.
struct Session {
  const Setup& setup;
  const Request& request;
  Response response;
  bool finished = false;
  llvm::DenseSet<SourceLocation> errors;
  std::vector<SourceRange> conditionals;
  llvm::StringSet<> launchSpellings{"<<<"};  // And macros that hold one.
};

class ErrorRecorder : public DiagnosticConsumer {
 public:
  explicit ErrorRecorder(Session& session) : session_(session) {}

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic& info) override {
    if (level < DiagnosticsEngine::Error) return;
    session_.errors.insert(info.getLocation());
    if (session_.response.errors++ > 0) return;
    llvm::SmallString<128> text;
    if (info.hasSourceManager() && info.getLocation().isValid()) {
      const SourceManager& manager = info.getSourceManager();
      text = manager.getFileLoc(info.getLocation()).printToString(manager) + ": ";
    }
    info.FormatDiagnostic(text);
    session_.response.firstError = text.str();
  }

 private:
  Session& session_;
};

class DirectiveRecorder : public FileRecorder {
 public:
  DirectiveRecorder(Session& session, const SourceManager& manager)
      : FileRecorder(session.response, manager), session_(session) {}

  // A missing include would end the parse; it counts as empty instead.
  bool FileNotFound(StringRef name) override {
    FileRecorder::FileNotFound(name);
    return true;
  }

  void Endif(SourceLocation end, SourceLocation begin) override {
    session_.conditionals.emplace_back(begin, end);
  }

  void MacroDefined(const Token& name, const MacroDirective* directive) override {
    const bool launches = std::ranges::any_of(directive->getMacroInfo()->tokens(), [&](auto& t) {
      return t.is(tok::lesslessless) ||
             (t.is(tok::identifier) &&
              session_.launchSpellings.contains(t.getIdentifierInfo()->getName()));
    });
    if (launches) session_.launchSpellings.insert(name.getIdentifierInfo()->getName());
  }

 private:
  Session& session_;
};

class Analyser : public ASTConsumer {
 public:
  Analyser(Session& session, Preprocessor& preprocessor)
      : session_(session), sources_(session.setup, preprocessor), watcher_(preprocessor) {
    preprocessor.setTokenWatcher([this](const Token& token) { watcher_.see(token); });
  }

  // Most of a parse goes into function bodies that hold nothing of interest.
  bool shouldSkipFunctionBody(Decl* decl) override {
    if (!sources_.isOwn(decl->getLocation())) return true;
    if (session_.setup.fixes) return false;
    return runsOnlyOnDevice(decl->getAsFunction()) || !mayLaunch(decl->getLocation());
  }

  void HandleTranslationUnit(ASTContext& context) override {
    Unit unit{session_.setup,
              context,
              sources_,
              watcher_,
              session_.conditionals,
              session_.errors,
              collectFacts(context, sources_),
              session_.response};
    if (session_.setup.casts) findCasts(unit);
    if (session_.setup.fixes) {
      findOwnNames(unit);
      findClashes(unit);
      findTypedFixes(unit);
      findLaneMasks(unit);
    }
  }

 private:
  // The main file counts, because it instantiates the templates that launch.
  bool mayLaunch(SourceLocation location) {
    const SourceManager& manager = sources_.manager();
    const FileID file = manager.getFileID(manager.getExpansionLoc(location));
    auto& [spellingsTried, launches] = files_[file];
    if (!launches && spellingsTried != session_.launchSpellings.size()) {
      spellingsTried = session_.launchSpellings.size();
      const StringRef text = manager.getBufferData(file);
      launches = llvm::any_of(session_.launchSpellings.keys(),
                              [&](StringRef spelling) { return text.contains(spelling); });
    }
    return launches || file == manager.getMainFileID();
  }

  Session& session_;
  Sources sources_;
  LaunchWatcher watcher_;
  llvm::DenseMap<FileID, std::pair<size_t, bool>> files_;
};

// Makes any action survive errors and missing includes.
template <typename Base>
class Tolerant : public Base {
 public:
  explicit Tolerant(Session& session) : session_(session) {}

 protected:
  bool BeginInvocation(CompilerInstance& compiler) override {
    compiler.getDiagnostics().setFatalsAsError(true);
    compiler.getFrontendOpts().SkipFunctionBodies = !session_.request.parseOnly;
    compiler.getFrontendOpts().DisableFree = true;  // The process is about to end.
    compiler.getFrontendOpts().OutputFile = session_.request.precompiled;
    return true;
  }

  void ExecuteAction() override {
    CompilerInstance& compiler = this->getCompilerInstance();
    compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<DirectiveRecorder>(session_, compiler.getSourceManager()));
    Base::ExecuteAction();
    session_.finished = true;
  }

  Session& session_;
};

// As Clang's ParseAST, without the checks at the end of a unit. For CUDA, those load every function
// of the precompiled header, and they only find errors that the analysis has no use for.
class ParseAction : public ASTFrontendAction {
 protected:
  void ExecuteAction() override {
    CompilerInstance& compiler = getCompilerInstance();
    compiler.createSema(TU_Complete, nullptr);
    Sema& sema = compiler.getSema();
    Parser parser(compiler.getPreprocessor(), sema, /*SkipFunctionBodies=*/true);
    compiler.getPreprocessor().EnterMainSourceFile();
    if (ExternalASTSource* precompiled = compiler.getASTContext().getExternalSource())
      precompiled->StartTranslationUnit(&compiler.getASTConsumer());
    parser.Initialize();
    sema.ActOnStartOfTranslationUnit();
    const EnterExpressionEvaluationContext evaluated(
        sema, Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
    Parser::DeclGroupPtrTy declarations;
    auto imports = Sema::ModuleImportState::NotACXX20Module;
    while (parser.getCurToken().isNot(tok::eof)) parser.ParseTopLevelDecl(declarations, imports);
    sema.DefineUsedVTables();
    sema.PerformPendingInstantiations();
    compiler.getASTConsumer().HandleTranslationUnit(compiler.getASTContext());
  }
};

class AnalysisAction : public Tolerant<ParseAction> {
 public:
  using Tolerant::Tolerant;

 protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    return std::make_unique<Analyser>(session_, compiler.getPreprocessor());
  }
};

std::unique_ptr<FrontendAction> makeAction(Session& session) {
  if (session.request.precompile) return std::make_unique<Tolerant<GeneratePCHAction>>(session);
  if (session.request.parseOnly) return std::make_unique<Tolerant<SyntaxOnlyAction>>(session);
  return std::make_unique<AnalysisAction>(session);
}

Strings cudaFlags(const Setup& setup, const Request& request) {
  Strings words{"-x",           "cuda", "--cuda-host-only", "-std=gnu++17", "-Wno-c++11-narrowing",
                "-Wno-register"};
  for (const char* flag : {"-target-sdk-version=12.0", "-fallow-pch-with-compiler-errors",
                           "-fcuda-allow-variadic-functions"}) {
    words.insert(words.end(), {"-Xclang", flag});
  }
  const bool usesPrecompiled = !request.precompile && !request.precompiled.empty();
  llvm::append_range(words, fileSystemFlags(setup, /*withPrelude=*/!usesPrecompiled));
  return words;
}

}  // namespace

llvm::Expected<Response> analyse(const Setup& setup, const Request& request) {
  Session session{.setup = setup, .request = request};
  for (const std::string& macro : setup.rules.launchMacros) session.launchSpellings.insert(macro);
  ErrorRecorder errors(session);
  invoke(setup, request, cudaFlags(setup, request), makeAction(session), errors, session.response);
  if (!session.finished) return llvm::createStringError(session.response.firstError);
  return std::move(session.response);
}

}  // namespace hipify::ast::worker
