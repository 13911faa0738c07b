#include <gmock/gmock.h>

#include "helpers/fixtures.h"
#include "support/text.h"

namespace hipify::test {
namespace {

std::string macro(std::string_view text) {
  return afterPasses("[{pass: launches, style: macro, macro: L}]", text);
}
std::string kept(std::string_view text) { return afterPasses("[{pass: launches}]", text); }

TEST(Launches, FillsInTheSettings) {
  EXPECT_EQ(macro("k<<<g, b>>>(x);"), "L((k), dim3(g), dim3(b), 0, 0, x);");
  EXPECT_EQ(macro("k<<<g, b, n>>>(x, y);"), "L((k), dim3(g), dim3(b), n, 0, x, y);");
  EXPECT_EQ(macro("k<<<g, b, n, s>>>();"), "L((k), dim3(g), dim3(b), n, s);");
}

TEST(Launches, KeepsTheKernelWhole) {
  for (const char* kernel :
       {"a::b::k", "::a::k", "k<1, T<int, 2>>", "k<A<B<int>>>", "k<(a > b)>", "(k)", "(*pointer)",
        "table[i].k", "self->k", "NAME(k)", "T::template k<U>", "a<b>::k", "choose(x)<float>"}) {
    EXPECT_EQ(macro(cat("f(); ", kernel, "<<<1, 2>>>(x);")),
              cat("f(); L((", kernel, "), dim3(1), dim3(2), 0, 0, x);"));
  }
}

TEST(Launches, LeavesWhatPrecedesTheKernel) {
  for (const char* before :
       {"if (a) ", "else ", "case 1: ", "for (;;) ", "{", "#endif\n", "// k\n", "GUARD(x)\n"}) {
    EXPECT_EQ(macro(cat(before, "k<<<1, 2>>>();")), cat(before, "L((k), dim3(1), dim3(2), 0, 0);"));
  }
  EXPECT_EQ(macro("if (a) ::k<<<1, 2>>>();"), "if (a) L((::k), dim3(1), dim3(2), 0, 0);");
  EXPECT_EQ(macro("if (a) (k)<<<1, 2>>>();"), "if (a) L(((k)), dim3(1), dim3(2), 0, 0);");
}

TEST(Launches, SplitsSettingsAtTopLevelCommasOnly) {
  for (const char* grid : {"f(a, b)", "f<a, b>()", "dim3{1, 2}", "n >> 5", "a < b ? a : b",
                           "T<A<B<int>>>::n", "p->n", "v[a, b]"}) {
    EXPECT_EQ(macro(cat("k<<<", grid, ", 8>>>(x);")),
              cat("L((k), dim3(", grid, "), dim3(8), 0, 0, x);"));
  }
  EXPECT_EQ(macro("k<<<a < b, c > d>>>();"), "L((k), dim3(a < b), dim3(c > d), 0, 0);");
  EXPECT_EQ(macro("k<<<1, size<T>>>>();"), "L((k), dim3(1), dim3(size<T>), 0, 0);");
  EXPECT_EQ(macro("k<<<1, 2, bytes<A, B>()>>>();"),
            "L((k), dim3(1), dim3(2), (bytes<A, B>()), 0);");
}

TEST(Launches, KeepsCommentsAndContinuationsInPlace) {
  EXPECT_EQ(macro("k<<<1, // grid\n 2 /* block */>>>(\n x);"),
            "L((k), dim3(1), // grid\n dim3(2) /* block */, 0, 0,\n x);");
  EXPECT_EQ(macro("#define RUN(t, ...) k_##t \\\n<<<1, 2>>>(__VA_ARGS__)\n"),
            "#define RUN(t, ...) L((k_##t) \\\n, dim3(1), dim3(2), 0, 0, __VA_ARGS__)\n");
  EXPECT_EQ(macro("#define RUN(k) (k)<<<1, 2>>>()\n"),
            "#define RUN(k) L(((k)), dim3(1), dim3(2), 0, 0)\n");
}

TEST(Launches, KeepsChevronsWhereAMacroCannotStand) {
  for (const char* text : {"#define START(k) k<<<1, 2>>>\n(x)", "#define ON(s) <<<1, 2, 0, s>>>\n",
                           "k<<<SETTINGS>>>(x);", "#define GO(...) k<<<1, __VA_ARGS__>>>(x)\n",
                           "return k<<<1, 2>>>(x);", "a ? k<<<1, 2>>>(x) : f();"}) {
    EXPECT_EQ(macro(text), text);
  }
}

TEST(Launches, ClosesSplitChevrons) {
  EXPECT_EQ(kept("k << <1, 2 >> > (x);"), "k <<<1, 2 >>> (x);");
  EXPECT_EQ(kept("k<T> < < < 1, 2 > > >(x);"), "k<T> <<< 1, 2 >>>(x);");
}

TEST(Launches, IgnoresWhatOnlyLooksLikeOne) {
  for (const char* text :
       {"friend S& operator<<<T>(S&, T);", "S& operator<< <T>(S&, T);", "// k<<<1, 2>>>(x)\n",
        "\"k<<<1, 2>>>(x)\"", "R\"x(\" k<<<1, 2>>>(x))x\"", "A<B<C<int>>> x;",
        "#error k<<<1, 2>>>(x)\n"}) {
    EXPECT_EQ(macro(text), text);
  }
}

TEST(Launches, OneThatNeverClosesFailsTheFile) {
  const Translation result =
      translation("void f() {\n  cudaFree(0); k<<<1, 2(x);\n  j<<<1, 2>>>();\n}\n");
  EXPECT_TRUE(result.failed);
  ASSERT_EQ(result.findings.size(), 1U);
  EXPECT_EQ(result.findings[0].check, "unclosed-launch");
  EXPECT_EQ(std::pair(result.findings[0].line, result.findings[0].column), std::pair(2U, 17U));
  EXPECT_THAT(result.text, testing::HasSubstr("cudaFree"));
}

}  // namespace
}  // namespace hipify::test
