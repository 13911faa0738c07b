// What compiled device code and the runtime agree on. The compiler stage builds these structs field
// by field, so a change here needs a new kAbiVersion.
#pragma once

#include <cstdint>

namespace hipify::emulate::abi {

constexpr uint32_t kAbiVersion = 1;

/// Begins the name of each function and variable that the runtime gives to device code.
constexpr char kSymbolPrefix[] = "__hipify_";

// Pointers to shared and private memory have 32 bits on the GPU. Each kind lies in an aligned 4 GiB
// window, so that those bits are enough here too.
constexpr uint64_t kWindowBytes = uint64_t{1} << 32;
constexpr uint64_t kSharedWindow = 0x2000'0000'0000;
constexpr uint64_t kPrivateWindow = kSharedWindow + kWindowBytes;

/// A point at which the lanes of a wavefront wait for each other. The places of a function lie in
/// one array, in the order in which a wavefront reaches them.
struct Place {
  const char* where;
};

/// A load or a store, and the addresses that it was last found to be allowed.
struct Access {
  uint64_t begin;
  uint64_t count;
  const char* where;
  uint32_t size;
  uint32_t writes;
};

/// Who is running. Device code reads this directly.
struct Position {
  uint32_t thread[3];
  uint32_t lane;
  uint32_t block[3];
  uint32_t staticSharedBytes;
  const void* arguments;
  const void* implicitArguments;
  const void* dispatchPacket;
  uint64_t dispatchId;
};

struct Parameter {
  uint32_t offset;
  uint32_t size;
};

struct Kernel {
  const char* name;
  const char* where;
  void (*entry)(const void* arguments);
  const Parameter* parameters;
  uint32_t parameterCount;
  uint32_t staticSharedBytes;
  uint32_t maxThreads;
  /// Zero if no lane ever waits for another.
  uint32_t hasPlaces;
};

/// A variable, or with a size of zero a function whose address is taken.
struct Symbol {
  const char* name;
  void* address;
  uint64_t size;
};

struct Module {
  uint32_t abiVersion;
  uint32_t wavefrontSize;
  /// Stands in for the code object in the host's half of the same source file.
  const char* id;
  const char* architecture;
  const Kernel* kernels;
  const Symbol* symbols;
  uint32_t kernelCount;
  uint32_t symbolCount;
  uint32_t maxSharedBytes;
  /// 9 for gfx90a, 10 for gfx1030.
  uint32_t generation;
};

enum class Operation : uint32_t { Add, Subtract, Multiply, Divide, Fma, SquareRoot };

enum class ImageShape : uint32_t { Buffer, Line, Lines, Plane, Planes, Volume, Cube, Cubes };

}  // namespace hipify::emulate::abi
