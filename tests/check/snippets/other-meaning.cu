// run: --target rocm
using Row = cub::BlockRadixRank<128, 4, false>;
using Square = cub::BlockRadixRank<16, 4, false, true, kScan, kBanks, 16>;  // finds
