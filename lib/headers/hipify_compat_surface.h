// The reads of a surface that return their value, from hipify-cpp. HIP has only those that take a
// pointer to it.
#ifndef HIPIFY_COMPAT_SURFACE_H
#define HIPIFY_COMPAT_SURFACE_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
template <class T>
__device__ inline T surf1Dread(hipSurfaceObject_t surface, int x) {
  T value;
  surf1Dread(&value, surface, x);
  return value;
}

template <class T>
__device__ inline T surf2Dread(hipSurfaceObject_t surface, int x, int y) {
  T value;
  surf2Dread(&value, surface, x, y);
  return value;
}

template <class T>
__device__ inline T surf3Dread(hipSurfaceObject_t surface, int x, int y, int z) {
  T value;
  surf3Dread(&value, surface, x, y, z);
  return value;
}

template <class T>
__device__ inline T surf1DLayeredread(hipSurfaceObject_t surface, int x, int layer) {
  T value;
  surf1DLayeredread(&value, surface, x, layer);
  return value;
}

template <class T>
__device__ inline T surf2DLayeredread(hipSurfaceObject_t surface, int x, int y, int layer) {
  T value;
  surf2DLayeredread(&value, surface, x, y, layer);
  return value;
}

template <class T>
__device__ inline T surfCubemapread(hipSurfaceObject_t surface, int x, int y, int face) {
  T value;
  surfCubemapread(&value, surface, x, y, face);
  return value;
}
#endif

#endif  // HIPIFY_COMPAT_SURFACE_H
