// Runs the compatibility headers on the host, lane by lane, in place of an AMD GPU.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace hipify::wavefront {

/// Runs `kernel` once for each of `width` lanes. Lanes that reach an operation across lanes make
/// it together; a lane that has returned casts no vote, and reading from it gives junk.
void run(unsigned width, const std::function<void(unsigned lane)>& kernel);

unsigned lane();
uint64_t ballot(bool predicate);
int permute(int address, int value);

}  // namespace hipify::wavefront

// What the headers take from HIP. As under hipRTC, they then include nothing.
#define __HIPCC__
#define __HIPCC_RTC__
#define __host__
#define __device__
#define __lane_id hipify::wavefront::lane
#define __ballot64 hipify::wavefront::ballot
#define __builtin_amdgcn_ds_bpermute hipify::wavefront::permute
#define __builtin_amdgcn_fence(order, scope)
#define __builtin_amdgcn_wave_barrier()
#define __hip_atomic_load(from, order, scope) (*(from))
#define __hip_atomic_store(to, value, order, scope) (*(to) = (value))
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

using std::fabs, std::fma, std::frexp, std::ldexp, std::nextafter, std::sqrt;

template <typename T, int Count>
struct PackedVector {
  T fields[Count];
};
using char4 = PackedVector<signed char, 4>;
using uchar4 = PackedVector<unsigned char, 4>;
using short2 = PackedVector<short, 2>;
using ushort2 = PackedVector<unsigned short, 2>;

struct dim3 {
  constexpr dim3(unsigned x, unsigned y, unsigned z) : x(x), y(y), z(z) {}
  unsigned x, y, z;
};
inline constexpr dim3 blockDim(64, 1, 1), gridDim(5, 4, 3), blockIdx(1, 2, 2);

namespace cooperative_groups {

/// Any set of a wavefront's lanes, ranked in order.
class coalesced_group {
 public:
  explicit coalesced_group(uint64_t lanes) : lanes_(lanes) {}
  unsigned size() const { return __builtin_popcountll(lanes_); }
  unsigned thread_rank() const {
    return __builtin_popcountll(lanes_ & ((1ull << __lane_id()) - 1));
  }
  unsigned meta_group_rank() const { return coalesced_info.tiled_info.meta_group_rank; }
  unsigned meta_group_size() const { return coalesced_info.tiled_info.meta_group_size; }
  void sync() const { __ballot64(true); }
  int shfl(int value, int rank) const {
    uint64_t rest = lanes_;
    for (; rank > 0; --rank) rest &= rest - 1;
    return hipify::wavefront::permute(4 * __builtin_ctzll(rest), value);
  }

 protected:
  struct {
    struct {
      unsigned meta_group_rank = 0, meta_group_size = 1;
    } tiled_info;
  } coalesced_info;

 private:
  uint64_t lanes_;
};

}  // namespace cooperative_groups
