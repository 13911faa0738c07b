// The text and the findings. tests/python/test_ptx.py checks what the text computes.

#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Options forTarget(const std::string& target) {
  Options options;
  options.target = target;
  return options;
}

/// What follows the pasted headers, without the namespace.
std::string codeFor(const std::string& text, const std::string& target = "rocm") {
  const std::string whole = test::translation(text, forTarget(target)).text;
  const size_t lastHeader = whole.rfind("#endif  // HIPIFY_COMPAT_");
  return replaceAll(whole.substr(lastHeader == npos ? 0 : lastHeader), "hipify_ptx::", "");
}

/// Each as `line check: message`.
std::vector<std::string> findingsFor(const std::string& text, const std::string& target = "rocm") {
  std::vector<std::string> lines;
  for (const Finding& finding : test::translation(text, forTarget(target)).findings) {
    if (finding.subject == "asm")
      lines.push_back(cat(finding.line, ' ', finding.check, ": ", finding.message));
  }
  return lines;
}

std::string kernel(const std::string& body) {
  return "__global__ void k(int* v) { " + body + " }\n";
}

constexpr const char* kProduct =
    R"(asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%2}, {%0,%1};")"
    R"( : "+d"(a), "+d"(b) : "d"(c));)";

TEST(InlinePtx, OneInstructionIsOneExpressionBesideItsPtx) {
  EXPECT_THAT(
      codeFor(kernel(R"(asm("bfe.s32" " %0, %1, 4, %2;\n\t" : "=r"(v[0]) : "r"(a + b), "r"(n));)")),
      HasSubstr("{ /* bfe.s32 %0, %1, 4, %2; */ v[0] = bfe<s32>(a + b, 4, n); }"));
}

TEST(InlinePtx, OperandsNeedNoCommaBetweenThem) {
  EXPECT_THAT(codeFor(kernel(R"(asm("st.release.sys.global.u8 [%1], %0;" ::"r"(x) "l"(p));)")),
              HasSubstr("st<u8, release, sys>(p, x)"));
}

TEST(InlinePtx, AnEmptyStatementLosesTheConstraintsThatOnlyPtxHas) {
  EXPECT_THAT(codeFor(kernel(R"(asm volatile("" : "+f"(x) :: "memory");)")),
              HasSubstr("{ (barrier(), (void)0, barrier()); }"));
  const std::string portable = R"(asm volatile("" : "+r"(x) :: "memory");)";
  EXPECT_THAT(codeFor(kernel(portable)), HasSubstr(portable));
}

TEST(InlinePtx, AMemoryClobberIsABarrierOnBothSides) {
  const std::string load = R"(asm volatile("ld.volatile.u32 %0, [%1];" : "=r"(x) : "l"(p))";
  EXPECT_THAT(codeFor(kernel(load + R"( : "memory");)")),
              HasSubstr("(barrier(), x = ld<u32, volatile_>(p), barrier())"));
  EXPECT_THAT(codeFor(kernel(load + ");")), Not(HasSubstr("barrier")));
}

TEST(InlinePtx, AMacroKeepsItsLineEndsAndItsParametersCaptureNothing) {
  const std::string code = codeFor(
      "#define HIGH(hi, hi_, a) \\\r\n"
      R"(  asm("mul.hi.u32 %0, %1, %2; not.b32 %0, %0;" : "=r"(hi) : "r"(a), "r"(hi_)))"
      "\r\n");
  EXPECT_THAT(code, AllOf(HasSubstr("#define HIGH(hi__, hi_, a) \\\r\n"),
                          HasSubstr("auto& ptx0 = hi__; \\\r\n"), HasSubstr("mul<u32, hi>(")));
}

TEST(InlinePtx, WhatStaysIsReportedWithItsReason) {
  for (const auto& [statement, reason] : std::vector<std::pair<std::string, std::string>>{
           {R"(asm("wgmma.fence.sync.aligned;");)", "kernels for sm_80"},
           {R"(asm("cp.async.bulk.commit_group;");)", "copy with cp.async"},
           {R"(asm("barrier.cluster.arrive;");)", "through global memory"},
           {R"(asm("mov.u32 %0, %%clusterid.x;" : "=r"(a));)", "through global memory"},
           {R"(asm("mov.u32 %0, %%nsmid;" : "=r"(a));)", "pass the number from the host"},
           {R"(asm("exit;");)", "return from the kernel"},
           {R"(asm("vadd.u32.u32.u32.sat %0, %0, %0;" : "+r"(a));)", "write it in C++"},
           {R"(asm("bfind.u32 %0, %1, 2;" : "=r"(a) : "r"(b));)", "write it in C++"},
           {R"(asm("mov.u32 %0, %7;" : "=r"(a));)", "it has no operand %7"},
           {R"(asm("mov.u32 %0, t;" : "=r"(a));)", "declares no register 't'"},
           {R"(asm("mov.u32 %0, 1; not.b32 %0, %0" : "=r"(a));)", "has no semicolon"},
           {R"(asm("mov.u32 %0, 1; bra AWAY;" : "=r"(a));)", "a label in another statement"},
           {R"(asm("mov.u32 %0, 1;" : OUTPUTS(a));)", "a macro makes its operands"},
           {R"(asm("mov.u32 %0, 1;" REST : "=r"(a));)", "the text of 'REST' is not known"},
           {R"(asm("ld.global.u32 %0, [%0];" : "+r"(a));)", "an address of 32 bits"}}) {
    EXPECT_THAT(codeFor(kernel(statement)), HasSubstr(statement));
    EXPECT_THAT(findingsFor(kernel(statement)),
                ElementsAre(AllOf(HasSubstr("1 inline-ptx: "), HasSubstr(reason))));
  }
}

TEST(InlinePtx, AssemblyForACpuIsLeftAlone) {
  const std::string text =
      R"(void f() { asm volatile("" ::: "memory"); asm("movl %1, %0;" : "=r"(a) : "r"(b)); })";
  EXPECT_THAT(codeFor(text), HasSubstr(text));
  EXPECT_THAT(findingsFor(text), IsEmpty());
}

TEST(InlinePtx, OneNoteSaysThatTheMatrixCoresAreIdle) {
  EXPECT_THAT(findingsFor(kernel(cat(kProduct, '\n', kProduct))),
              ElementsAre(AllOf(HasSubstr("1 matrix-cores: "), HasSubstr("do not use"))));
}

TEST(InlinePtx, AProjectsOwnFallbackIsNamed) {
  const auto choice = [](const std::string& fast, const std::string& slow) {
    return findingsFor(kernel(cat("\n#ifdef FAST\n", fast, "\n#else\n", slow, "\n#endif\n")));
  };
  const auto namesIt = HasSubstr("has a fallback in the branch at line 4");
  EXPECT_THAT(choice(R"(asm("wgmma.fence.sync.aligned;");)", "*v = 1;"), ElementsAre(namesIt));
  EXPECT_THAT(choice(kProduct, "*v = 1;"), ElementsAre(namesIt));
  EXPECT_THAT(choice(R"(asm("membar.gl;"); asm("membar.sys;");)", "*v = 1;"), ElementsAre(namesIt));
  EXPECT_THAT(choice(kProduct, "assert(false);"), ElementsAre(Not(namesIt)));
}

TEST(InlinePtx, MusaGetsWhatIsPlainCxx) {
  const std::string sum = kernel(R"(asm("add.cc.u32 %0, %0, 1;" : "+r"(a));)");
  EXPECT_THAT(codeFor(sum, "musa"), HasSubstr("a = add<u32, cc>(a, 1)"));
  EXPECT_THAT(findingsFor(sum, "musa"), IsEmpty());
  EXPECT_THAT(findingsFor(kernel(kProduct), "musa"), ElementsAre(HasSubstr("Moore Threads")));
}

TEST(InlinePtx, AProfilesOwnRuleComesFirst) {
  const std::string text = kernel(R"(asm("brev.b32 %0, %1; not.b32 %0, %0;" : "=r"(a) : "r"(b));)");
  const std::string rule = R"(instructions: {'brev\.b(32)': '{0} = flip\1({1})'})";
  EXPECT_THAT(test::afterPasses(cat("[{pass: inline-ptx, built-in: all, ", rule, "}]"), text),
              AllOf(HasSubstr("ptx0 = flip32(ptx1);"), HasSubstr("bit_not")));
  EXPECT_EQ(test::afterPasses(cat("[{pass: inline-ptx, ", rule, "}]"), text), text);
}

TEST(InlinePtx, AProjectsOwnPassLeavesTheRestToTheBuiltInOne) {
  const test::Scratch scratch(
      {{"src/a.cu", kernel(R"(asm("brkpt;"); asm("membar.gl;"); asm("exit;");)")},
       {"src/hipify-cpp.yaml",
        "version: 1\nfirst-passes: [{pass: inline-ptx, instructions: {brkpt: stop()}}]\n"}});
  Options options;
  options.paths = {scratch.path("src")};
  options.output = scratch.path("out");
  EXPECT_THAT(test::checksOf(test::translated(options).findings), ElementsAre("inline-ptx"));
  EXPECT_THAT(scratch.read("out/a.hip"), AllOf(HasSubstr("*/ stop();"), HasSubstr("fence<")));
}

}  // namespace
}  // namespace hipify
