// The instructions that move values between lanes, as AMD's ISA manuals give them.
#include <algorithm>
#include <optional>

#include "emulate/runtime/device/wavefront.h"
#include "emulate/runtime/modules.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

using Word = uint64_t;
using abi::Place;

/// Meets the other lanes, and gives `result(wavefront, lane number, that lane's operands)`.
template <auto result, typename... Operands>
Word exchange(const Place* place, Operands... operands) {
  Word* next = running.lane->operands;
  ((*next++ = operands), ...);
  return meet(place, [](Wavefront& wavefront) {
    for (const unsigned index : LanesOf{wavefront.active}) {
      wavefront.lanes[index].result = result(wavefront, index, wavefront.lanes[index].operands);
    }
  });
}

/// The same for a result that all lanes share.
template <auto result>
Word broadcast(const Place* place, Word first, Word second = 0) {
  running.lane->operands[0] = first;
  running.lane->operands[1] = second;
  return meet(place, [](Wavefront& wavefront) {
    const Word value = result(wavefront);
    for (const unsigned index : LanesOf{wavefront.active}) wavefront.lanes[index].result = value;
  });
}

Word operandOrZero(const Wavefront& wavefront, unsigned lane, int operand) {
  return wavefront.isActive(lane) ? wavefront.lanes[lane].operands[operand] : 0;
}

/// An inactive lane's register holds whatever was left there. ROCm reads it, and then discards it.
Word registerOf(const Wavefront& wavefront, unsigned lane, int operand) {
  return wavefront.isActive(lane) ? wavefront.lanes[lane].operands[operand] : kLeftOver;
}

/// From gfx10 on, a permutation stays within 32 lanes, even in a wavefront of 64.
unsigned laneAtAddress(unsigned self, Word address) {
  static const unsigned within = gpu().generation == 9 ? 63 : 31;
  return (self & ~within) | (address / 4 & within);
}

unsigned inQuad(unsigned self, Word selectors) {
  return (self & ~3U) | (selectors >> self % 4 * 2 & 3);
}

/// The lane that a DPP control reads from, if it is in range.
std::optional<unsigned> dppSource(Wavefront& wavefront, unsigned self, unsigned control) {
  const unsigned row = self & ~15U;
  const unsigned column = self & 15;
  const unsigned count = control & 15;
  const auto when = [](bool valid, unsigned lane) {
    return valid ? std::optional(lane) : std::nullopt;
  };
  if (control < 0x100) return inQuad(self, control);
  switch (control & ~15U) {
    case 0x100:
      return when(column + count < 16, self + count);  // row_shl
    case 0x110:
      return when(column >= count, self - count);  // row_shr
    case 0x120:
      return row | ((column - count) & 15);  // row_ror
    case 0x150:
      return row | count;  // row_share
    case 0x160:
      return row | (column ^ count);  // row_xmask
    default:
      break;
  }
  if (control == 0x140) return self ^ 15;  // row_mirror
  if (control == 0x141) return self ^ 7;   // row_half_mirror
  switch (gpu().generation == 9 ? control : 0) {
    case 0x130:
      return when(self < 63, self + 1);  // wave_shl
    case 0x134:
      return (self + 1) & 63;  // wave_rol
    case 0x138:
      return when(self > 0, self - 1);  // wave_shr
    case 0x13c:
      return (self - 1) & 63;  // wave_ror
    case 0x142:
      return when(row > 0, row - 1);  // row_bcast:15
    case 0x143:
      return when(self >= 32, 31);  // row_bcast:31
    default:
      stopLane(wavefront.lanes[self],
               std::string(gpu().architecture) + " has no DPP control " + hexadecimal(control));
  }
}

Word updateDpp(Wavefront& wavefront, unsigned self, const Word* operands) {
  enum { Old, Source, Control, Rows, Banks, ZeroIfInvalid };
  if (!(operands[Rows] >> self / 16 & operands[Banks] >> self / 4 % 4 & 1)) return operands[Old];
  const std::optional<unsigned> source = dppSource(wavefront, self, operands[Control]);
  if (source && wavefront.isActive(*source)) return wavefront.lanes[*source].operands[Source];
  return operands[ZeroIfInvalid] ? 0 : operands[Old];
}

Word swizzle(Wavefront& wavefront, unsigned self, const Word* operands) {
  const unsigned pattern = operands[1] & 0xffff;
  if (pattern >= 0xc000) {
    stopLane(wavefront.lanes[self], "ds_swizzle's rotate and FFT patterns are not modelled");
  }
  if (pattern >= 0x8000) return operandOrZero(wavefront, inQuad(self, pattern), 0);
  const unsigned source = (((self & pattern) | pattern >> 5) ^ pattern >> 10) & 31;
  return operandOrZero(wavefront, (self & 32) | source, 0);
}

template <unsigned otherRow>
Word permuteRow(Wavefront& wavefront, unsigned self, const Word* operands) {
  enum { Old, Source, LowSelectors, HighSelectors, FetchesInactive, ZeroIfInvalid };
  const Word* scalars = wavefront.firstActive().operands;
  const Word selectors = scalars[LowSelectors] | scalars[HighSelectors] << 32;
  const unsigned source = ((self & ~15U) ^ otherRow) | (selectors >> self % 16 * 4 & 15);
  if (wavefront.isActive(source) || operands[FetchesInactive])
    return registerOf(wavefront, source, Source);
  return operands[ZeroIfInvalid] ? 0 : operands[Old];
}

Word ballot(Wavefront& wavefront) {
  Mask votes = 0;
  for (const unsigned index : LanesOf{wavefront.active}) {
    votes |= (wavefront.lanes[index].operands[0] & 1) << index;
  }
  return votes;
}

Word gather(Wavefront& wavefront, unsigned self, const Word* operands) {
  return operandOrZero(wavefront, laneAtAddress(self, operands[0]), 1);
}

/// Of several lanes that write to one, the last wins.
Word scatter(Wavefront& wavefront, unsigned self, const Word* /*operands*/) {
  Word value = 0;
  for (const unsigned index : LanesOf{wavefront.active}) {
    const Word* operands = wavefront.lanes[index].operands;
    if (laneAtAddress(index, operands[0]) == self) value = operands[1];
  }
  return value;
}

Word permuteEight(Wavefront& wavefront, unsigned self, const Word* operands) {
  return operandOrZero(wavefront, (self & ~7U) | (operands[1] >> self % 8 * 3 & 7), 0);
}

Word swapHalves(Wavefront& wavefront, unsigned self, const Word* operands) {
  return gpu().wavefrontSize == 32 ? operands[0] : registerOf(wavefront, self ^ 32, 0);
}

Word readFirstLane(Wavefront& wavefront) { return wavefront.firstActive().operands[0]; }

Word readLane(Wavefront& wavefront) {
  return registerOf(wavefront, wavefront.firstActive().operands[1] % gpu().wavefrontSize, 0);
}

Word writeLane(Wavefront& wavefront, unsigned self, const Word* operands) {
  const Word* scalars = wavefront.firstActive().operands;
  return scalars[1] % gpu().wavefrontSize == self ? scalars[0] : operands[2];
}

Word inverseBallot(Wavefront& wavefront, unsigned self, const Word* /*operands*/) {
  return readFirstLane(wavefront) >> self & 1;
}

template <bool greatest>
Word extreme(Wavefront& wavefront) {
  Word value = readFirstLane(wavefront);
  for (const unsigned index : LanesOf{wavefront.active}) {
    const Word other = wavefront.lanes[index].operands[0];
    value = greatest ? std::max(value, other) : std::min(value, other);
  }
  return value;
}

}  // namespace

HIPIFY_EXPORT Word __hipify_ballot(const Place* place, Word vote) {
  return broadcast<ballot>(place, vote);
}
HIPIFY_EXPORT Word __hipify_inverse_ballot(const Place* place, Word mask) {
  return exchange<inverseBallot>(place, mask);
}
HIPIFY_EXPORT Word __hipify_ds_bpermute(const Place* place, Word address, Word value) {
  return exchange<gather>(place, address, value);
}
HIPIFY_EXPORT Word __hipify_ds_permute(const Place* place, Word address, Word value) {
  return exchange<scatter>(place, address, value);
}
HIPIFY_EXPORT Word __hipify_ds_swizzle(const Place* place, Word value, Word pattern) {
  return exchange<swizzle>(place, value, pattern);
}
HIPIFY_EXPORT Word __hipify_mov_dpp8(const Place* place, Word value, Word selectors) {
  return exchange<permuteEight>(place, value, selectors);
}
HIPIFY_EXPORT Word __hipify_update_dpp(const Place* place, Word old, Word value, Word control,
                                       Word rows, Word banks, Word zeroIfInvalid) {
  return exchange<updateDpp>(place, old, value, control, rows, banks, zeroIfInvalid);
}
HIPIFY_EXPORT Word __hipify_permlane16(const Place* place, Word old, Word value, Word low,
                                       Word high, Word fetchesInactive, Word zeroIfInvalid) {
  return exchange<permuteRow<0>>(place, old, value, low, high, fetchesInactive, zeroIfInvalid);
}
HIPIFY_EXPORT Word __hipify_permlanex16(const Place* place, Word old, Word value, Word low,
                                        Word high, Word fetchesInactive, Word zeroIfInvalid) {
  return exchange<permuteRow<16>>(place, old, value, low, high, fetchesInactive, zeroIfInvalid);
}
HIPIFY_EXPORT Word __hipify_permlane64(const Place* place, Word value) {
  return exchange<swapHalves>(place, value);
}
HIPIFY_EXPORT Word __hipify_readfirstlane(const Place* place, Word value) {
  return broadcast<readFirstLane>(place, value);
}
HIPIFY_EXPORT Word __hipify_readlane(const Place* place, Word value, Word lane) {
  return broadcast<readLane>(place, value, lane);
}
HIPIFY_EXPORT Word __hipify_writelane(const Place* place, Word value, Word lane, Word old) {
  return exchange<writeLane>(place, value, lane, old);
}
HIPIFY_EXPORT Word __hipify_wave_reduce_umax(const Place* place, Word value) {
  return broadcast<extreme<true>>(place, value);
}
HIPIFY_EXPORT Word __hipify_wave_reduce_umin(const Place* place, Word value) {
  return broadcast<extreme<false>>(place, value);
}

}  // namespace hipify::emulate
