// Launch forms with their expected casts. `@T@(x)` is `x` before and `static_cast<T>(x)` after;
// with `@@T@(x)`, the cast is in parentheses. Each form stands in a namespace of its own,
// after kCommonKernels.
#pragma once

#include <string_view>
#include <vector>

namespace hipify::test {

struct LaunchForm {
  std::string_view name;
  std::string_view code;
};

inline constexpr std::string_view kCommonKernels = R"(#pragma once
#include <stddef.h>
#include <stdint.h>
__global__ void takes_int(int n);
__global__ void takes_two(float* p, size_t n);
template <class T> __global__ void fill(T* p, T value, int n) {}
template <class A, class B> struct Pair { A a; B b; Pair(int); };
namespace lib {
typedef unsigned short Index;
struct Size { Size(int); };
namespace deep { __global__ void step(Index i, Size s); }
}
)";

inline const std::vector<LaunchForm> kLaunchForms = {
    {"narrowing", "void f(long n) { takes_int<<<1, 1>>>(@int@(n)); }"},
    {"same_type",
     "void f(int n, const int& r) { takes_int<<<1, 1>>>(n); takes_int<<<1, 1>>>(r); }"},
    {"alias_of_same_type", "typedef int Count; void f(Count n) { takes_int<<<1, 1>>>(n); }"},
    {"alias_is_kept", "void f(float* p) { takes_two<<<1, 1>>>(p, @size_t@(4)); }"},
    {"expression", "void f(long a, long b) { takes_int<<<1, 1>>>(@int@(a < b ? a : b + 1)); }"},
    {"literals", R"(__global__ void k(float a, double b, bool c, char d);
void f() { k<<<1, 1>>>(@float@(1.0), @double@(2), @bool@(1), 'd'); })"},
    {"null_pointers", R"(void f() {
  takes_two<<<1, 1>>>(@float*@(nullptr), sizeof(int));
  takes_two<<<1, 1>>>(@float*@(NULL), sizeof(int));
  takes_two<<<1, 1>>>(@float*@(0), sizeof(int));
})"},
    {"pointer_gains_const", R"(__global__ void k(const float* __restrict__ p, void* q);
void f(float* p) { k<<<1, 1>>>(@const float*@(p), @void*@(p)); })"},
    {"array_decays", "void f() { float a[4]; takes_two<<<1, 1>>>(a, sizeof a); }"},
    {"const_parameter", R"(__global__ void k(const int64_t n);
void f(int n) { k<<<1, 1>>>(@int64_t@(n)); })"},
    {"enumerator", "enum Mode { kFast }; void f() { takes_int<<<1, 1>>>(@int@(kFast)); }"},
    {"derived_to_base", R"(struct Base {}; struct Derived : Base {};
__global__ void k(Base b, Base* p);
void f(Derived d) { k<<<1, 1>>>(@Base@(d), @Base*@(&d)); })"},
    {"struct_by_value", R"(struct S { int a; }; __global__ void k(S s);
void f(const S& s) { k<<<1, 1>>>(s); k<<<1, 1>>>(S{1}); k<<<1, 1>>>(S()); })"},
    {"conversion_operator", R"(struct Count { operator int() const; };
void f(Count c) { takes_int<<<1, 1>>>(@int@(c)); takes_int<<<1, 1>>>(c.operator int()); })"},
    {"explicit_constructor_is_not_chosen", R"(struct W { W(double); explicit W(int); };
__global__ void k(W w);
void f() { k<<<1, 1>>>(1); })"},
    {"braces", R"(struct S { int a, b; }; __global__ void k(S s, long n);
void f() { k<<<1, 1>>>({1, 2}, @long@(3)); })"},
    {"overloads", R"(__global__ void k(float* p, long n); __global__ void k(double* p, short n);
void f(float* a, double* b) { k<<<1, 1>>>(a, @long@(1)); k<<<1, 1>>>(b, @short@(1)); })"},
    {"namespaces", "void f() { lib::deep::step<<<1, 1>>>(@lib::Index@(1), @lib::Size@(2)); }"},
    {"using_declaration", R"(using lib::deep::step;
void f() { step<<<1, 1>>>(@lib::Index@(1), lib::Size(2)); })"},
    {"anonymous_namespace", R"(namespace { struct S { S(int); }; __global__ void k(S s) {} }
void f() { k<<<1, 1>>>(@S@(1)); })"},
    {"shadowed_alias",
     "void f(float* p) { int size_t = 1; takes_two<<<1, 1>>>(p, @::size_t@(size_t)); }"},
    {"shadowed_namespace", R"(struct lib {};
void f() { ::lib::deep::step<<<1, 1>>>(@::lib::Index@(1), @::lib::Size@(2)); })"},
    {"private_alias", R"(class C { typedef long Secret; friend __global__ void k(Secret); };
__global__ void k(long);
void f() { k<<<1, 1>>>(@long@(1)); })"},
    {"nested_type", R"(struct Outer { struct Inner { Inner(int); }; };
__global__ void k(Outer::Inner i);
void f() { k<<<1, 1>>>(@Outer::Inner@(1)); })"},
    {"default_arguments", R"(__global__ void k(long a, float b = 1, int c = 2);
void f() { k<<<1, 1>>>(@long@(1)); k<<<1, 1>>>(2L, @float@(2)); })"},
    {"no_arguments", "__global__ void k(); void f() { k<<<1, 1>>>(); }"},
    {"explicit_template",
     "void f(float* p, long n) { fill<float><<<1, 1>>>(p, @float@(0), @int@(n)); }"},
    {"deduced_template", R"(template <class T> __global__ void k(const T* p, T x, long n) {}
void f(double* p) { k<<<1, 1>>>(@const double*@(p), 1.0, @long@(1)); })"},
    {"pointer_as_template_argument", R"(template <class T> __global__ void k(const T* p) {}
void f(int** p) { k<int*><<<1, 1>>>(@int* const*@(p)); })"},
    {"nested_template_argument", R"(template <class T> __global__ void k(T t) {}
void f() { k<Pair<int, long>><<<1, 1>>>(@Pair<int, long>@(1)); })"},
    {"value_template_argument", R"(template <int N> struct Tile { Tile(int); };
template <int N> __global__ void k(Tile<N> t) {}
template <int M> void f() { k<M * 2><<<1, 1>>>(@Tile<M * 2>@(1)); }
template void f<4>();)"},
    {"inside_template",
     R"(template <class U> void f(U* p, long n) { fill<U><<<1, 1>>>(p, @U@(0), @int@(n)); }
template void f(float*, long);)"},
    {"inside_unused_template", R"(template <class U, class N> void f(U* p, U x, N n) {
  fill<U><<<1, 1>>>(p, x, @int@(n));
  fill<U><<<1, 1>>>(p, @U@(0), 1);
})"},
    {"one_instantiation_converts",
     R"(template <class N> void f(N n) { takes_int<<<1, 1>>>(@int@(n)); }
void g() { f(1); f(1L); })"},
    {"no_instantiation_converts", R"(template <class N> void f(N n) { takes_int<<<1, 1>>>(n); }
void g() { f(1); })"},
    {"deduced_inside_template", R"(template <class T> struct Wide { typedef double type; };
template <class T> __global__ void k(T* p, typename Wide<T>::type x) {}
template <class U> void f(U* p) { k<<<1, 1>>>(p, @typename Wide<U>::type@(1)); }
template void f(float*);)"},
    {"overloads_differ_inside_template",
     R"(__global__ void k(float* p, long n); __global__ void k(int* p, short n);
template <class U> void f(U* p) { k<<<1, 1>>>(p, 1); }
template void f(float*);)"},
    {"member_of_class_template",
     R"(template <class U> struct Buffer { U* p; void clear(size_t n); };
template <class U> void Buffer<U>::clear(size_t n) { fill<U><<<1, 1>>>(p, @U@(0), @int@(n)); }
template struct Buffer<double>;)"},
    {"inline_member", "struct C { void f() { takes_int<<<1, 1>>>(@int@(n_)); } long n_; };"},
    {"lambdas", R"(void f(long n) {
  [&] { takes_int<<<1, 1>>>(@int@(n)); }();
  [](auto m) { takes_int<<<1, 1>>>(@int@(m)); }(n);
})"},
    {"kernel_with_pack", R"(template <class... A> __global__ void k(long n, A... a) {}
void f() { k<<<1, 1>>>(@long@(1), 2, 3.0); k<float, char><<<1, 1>>>(1L, @float@(2), 'c'); })"},
    {"before_pack_expansion", R"(template <class... A> __global__ void k(long n, A... a) {}
template <class... B> void f(B... b) { k<<<1, 1>>>(@long@(1), b...); }
void g() { f(1, 2.0); })"},
    {"after_pack_expansion",
     R"(template <class... B> void f(B... b) { takes_two<<<1, 1>>>(b..., @size_t@(1)); }
void g(float* p) { f(p); })"},
    {"converted_pack", R"(template <class... A> __global__ void k(A... a) {}
template <class... T> struct Run { template <class... B> void f(B... b) { k<T...><<<1, 1>>>(@T@(b)...); } };
void g() { Run<long, float>().f(1, 2); })"},
    {"kernel_pointer",
     "void f(void (*k)(int), long n) { k<<<1, 1>>>(@int@(n)); (*k)<<<1, 1>>>(@int@(n)); }"},
    {"function_pointer_argument", R"(__global__ void k(int (*op)(int));
void f() { k<<<1, 1>>>(@int (*)(int)@(nullptr)); })"},
    {"in_macro_definition", R"(#define RUN_ONE(n) takes_int<<<n, 1>>>(@int@(n))
void f(long a, int b) { RUN_ONE(a); RUN_ONE(b); })"},
    {"macro_type_parameter", R"(#define RUN_TYPED(T, p) fill<T><<<1, 1>>>(p, @T@(0), 1)
void f(float* a, double* b) { RUN_TYPED(float, a); RUN_TYPED(double, b); })"},
    {"macro_with_different_kernels", R"(__global__ void k(float x);
#define RUN_ANY(kernel, x) kernel<<<1, 1>>>(x)
void f(long n) { RUN_ANY(takes_int, @int@(n)); RUN_ANY(k, @float@(n)); })"},
    {"macro_argument_used_twice", R"(__global__ void k(float x);
#define RUN_TWICE(kernel, x) kernel<<<x, 1>>>(x)
void f(long n) { RUN_TWICE(takes_int, n); RUN_TWICE(k, n); })"},
    {"variadic_macro", R"(#define RUN_ALL(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)
void f(float* p) { RUN_ALL(fill<float>, p, @float@(1), @int@(2L)); })"},
    {"in_macro_argument",
     R"(#define FOR_TYPES(...) { using scalar_t = float; __VA_ARGS__(); } { using scalar_t = double; __VA_ARGS__(); }
void f(void* p, long n) {
  FOR_TYPES([&] { fill<scalar_t><<<1, 1>>>((scalar_t*)p, @scalar_t@(1.0), @int@(n)); })
})"},
    {"comma_in_macro_argument", R"(#define ONCE(...) __VA_ARGS__
__global__ void k(Pair<int, int> p);
void f() { ONCE(k<<<dim3(1), dim3(1)>>>(@@Pair<int, int>@(1))); })"},
    {"argument_is_macro", R"(#define LENGTH 8L
#define TWICE(x) 2L * x
void f() { takes_int<<<1, 1>>>(@int@(LENGTH)); takes_int<<<1, 1>>>(@int@(TWICE(3))); })"},
    {"type_is_macro", R"(#define REAL float
__global__ void k(REAL x);
void f() { k<<<1, 1>>>(@REAL@(1.0)); })"},
    {"commas_in_arguments", R"(template <class A, class B> long size(A, B);
void f(float* p, int a, int b) {
  takes_two<<<dim3(1, 2), 1, 0, 0>>>(p, @size_t@(size<int, int>(a, b)));
  fill<bool><<<1, 1>>>((bool*)p, a < b, @int@(b > (a)));
})"},
    {"comments_and_lines", R"(void f(float* p) {
  takes_two<<<1, 1>>>(p,  // the data
                      /* n = */ @size_t@(1 +
                      2) /* last */);
})"},
    {"under_control_statements", R"(void f(long n) {
  if (n) takes_int<<<1, 1>>>(@int@(n)); else takes_int<<<1, 1>>>(@int@(-n));
  for (long i = 0; i < n; ++i) takes_int<<<1, 1>>>(@int@(i));
  do takes_int<<<1, 1>>>(@int@(n)); while (0);
  switch (n) { case 1: takes_int<<<1, 1>>>(@int@(n)); }
})"},
    {"spaced_chevrons", "void f(long n) { takes_int << <1, 1 >> > (@int@(n)); }"},
    {"cuda_types", R"(__global__ void k(dim3 d, float2 v);
void f(unsigned n) { k<<<1, 1>>>(@dim3@(n), make_float2(1, 2)); })"},
};

}  // namespace hipify::test
