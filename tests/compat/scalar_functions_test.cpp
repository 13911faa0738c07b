#include <bit>
#include <cfenv>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "scalar_digest.h"
#include "wavefront.h"

// clang-format off: these come after wavefront.h, which stands in for HIP.
#include "../../lib/headers/hipify_compat_integer.h"
#include "../../lib/headers/hipify_compat_ptx.h"
#include "../../lib/headers/hipify_compat_rounding.h"

// clang-format on

namespace hipify {
namespace {

TEST(CompatIntegers, GiveWhatAnNvidiaGpuGave) {
  using namespace hipify_ptx;
  struct Case {
    const char* call;
    unsigned found, recorded;
  };
  const Case cases[] = {
#define CASE(call, recorded) {#call, HIPIFY_DIGEST(return (call)), (recorded)},
#define PTX(Type, call, recorded, ...) {#call, HIPIFY_DIGEST(return Type(call)), (recorded)},
#include "scalar_cases.inc"
  };
  for (const Case& each : cases) EXPECT_EQ(each.found, each.recorded) << each.call;
}

// Any bits, small whole numbers, and the edges of the range.
template <typename T>
T randomNumber(std::mt19937_64& random) {
  using Limits = std::numeric_limits<T>;
  using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  const T choices[] = {std::bit_cast<T>(Bits(random())),
                       std::bit_cast<T>(Bits(random())),
                       T(random() % 9),
                       T(random() % 1000) / 7,
                       T(random() % 1000) / 3,
                       Limits::max(),
                       Limits::min(),
                       Limits::denorm_min() * T(random() % 99),
                       Limits::infinity()};
  return choices[random() % std::size(choices)] * (random() % 2 ? 1 : -1);
}

// The host's floating-point unit, in the given mode, is the reference.
template <typename T, typename Compat, typename Plain>
void expectRounding(const char* name, int mode, Compat compat, Plain plain) {
  std::mt19937_64 random(mode);
  for (int round = 0; round < 20000; ++round) {
    const volatile T a = randomNumber<T>(random), b = randomNumber<T>(random),
                     c = randomNumber<T>(random);
    const volatile T found = compat(a, b, c);
    std::fesetround(mode);
    const volatile T wanted = plain(a, b, c);
    std::fesetround(FE_TONEAREST);
    const bool same = found == wanted && std::signbit(found) == std::signbit(wanted);
    ASSERT_TRUE(same || (std::isnan(found) && std::isnan(wanted)))
        << name << std::hexfloat << " of " << a << ", " << b << ", " << c << ": " << found;
  }
}

#define OF_ABC(T, ...) \
  [](T a, [[maybe_unused]] T b, [[maybe_unused]] T c) -> T { return __VA_ARGS__; }
#define EXPECT_MODES(T, name, arguments, plain)                                                  \
  expectRounding<T>(#name "_rd", FE_DOWNWARD, OF_ABC(T, name##_rd arguments), OF_ABC(T, plain)); \
  expectRounding<T>(#name "_ru", FE_UPWARD, OF_ABC(T, name##_ru arguments), OF_ABC(T, plain));   \
  expectRounding<T>(#name "_rz", FE_TOWARDZERO, OF_ABC(T, name##_rz arguments), OF_ABC(T, plain))
#define EXPECT_ARITHMETIC(T, prefix)             \
  EXPECT_MODES(T, prefix##add, (a, b), a + b);   \
  EXPECT_MODES(T, prefix##sub, (a, b), a - b);   \
  EXPECT_MODES(T, prefix##mul, (a, b), (a * b)); \
  EXPECT_MODES(T, prefix##div, (a, b), a / b);   \
  EXPECT_MODES(T, prefix##rcp, (a), 1 / a);      \
  EXPECT_MODES(T, prefix##sqrt, (a), std::sqrt(a))

TEST(CompatRounding, IsExactForFloats) {
  EXPECT_ARITHMETIC(float, __f);
  EXPECT_MODES(float, __fmaf, (a, b, c), std::fma(a, b, c));
}

TEST(CompatRounding, IsExactForDoubles) { EXPECT_ARITHMETIC(double, __d); }

}  // namespace
}  // namespace hipify
