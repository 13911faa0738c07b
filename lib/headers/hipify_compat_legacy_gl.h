// CUDA's old calls that share an OpenGL buffer by its number, from hipify-cpp.
//
// HIP shares a buffer through a resource, so one list for the whole program keeps each buffer's.
// It has no lock: call these from the thread that owns the OpenGL context. This header is also
// valid C.
#ifndef HIPIFY_COMPAT_LEGACY_GL_H
#define HIPIFY_COMPAT_LEGACY_GL_H

#include <hip/hip_runtime_api.h>
// It needs the runtime's types first.
#include <hip/hip_gl_interop.h>
#include <stdlib.h>

typedef struct hipify_gl_buffer {
  struct hipify_gl_buffer* next;
  hipGraphicsResource_t resource;
  unsigned number;
} hipify_gl_buffer;

__attribute__((weak)) hipify_gl_buffer* hipify_gl_buffers;

// The link to the buffer's entry, which is null if it has none.
static inline hipify_gl_buffer** hipify_gl_find(unsigned buffer) {
  hipify_gl_buffer** link = &hipify_gl_buffers;
  while (*link && (*link)->number != buffer) link = &(*link)->next;
  return link;
}

static inline hipError_t hipify_hipGLRegisterBufferObject(unsigned buffer) {
  hipify_gl_buffer** link = hipify_gl_find(buffer);
  if (*link) return hipErrorAlreadyMapped;
  hipify_gl_buffer* entry = (hipify_gl_buffer*)calloc(1, sizeof *entry);
  if (!entry) return hipErrorOutOfMemory;
  entry->number = buffer;
  const hipError_t error = hipGraphicsGLRegisterBuffer(&entry->resource, buffer, 0);
  if (error == hipSuccess) {
    *link = entry;
  } else {
    free(entry);
  }
  return error;
}

static inline hipError_t hipify_hipGLUnregisterBufferObject(unsigned buffer) {
  hipify_gl_buffer** link = hipify_gl_find(buffer);
  hipify_gl_buffer* entry = *link;
  if (!entry) return hipErrorInvalidHandle;
  const hipError_t error = hipGraphicsUnregisterResource(entry->resource);
  *link = entry->next;
  free(entry);
  return error;
}

static inline hipError_t hipify_hipGLMapBufferObjectAsync(void** memory, unsigned buffer,
                                                          hipStream_t stream) {
  hipify_gl_buffer* entry = *hipify_gl_find(buffer);
  if (!entry) return hipErrorInvalidHandle;
  const hipError_t error = hipGraphicsMapResources(1, &entry->resource, stream);
  if (error != hipSuccess) return error;
  size_t size = 0;
  return hipGraphicsResourceGetMappedPointer(memory, &size, entry->resource);
}

static inline hipError_t hipify_hipGLUnmapBufferObjectAsync(unsigned buffer, hipStream_t stream) {
  hipify_gl_buffer* entry = *hipify_gl_find(buffer);
  return entry ? hipGraphicsUnmapResources(1, &entry->resource, stream) : hipErrorInvalidHandle;
}

static inline hipError_t hipify_hipGLMapBufferObject(void** memory, unsigned buffer) {
  return hipify_hipGLMapBufferObjectAsync(memory, buffer, 0);
}

static inline hipError_t hipify_hipGLUnmapBufferObject(unsigned buffer) {
  return hipify_hipGLUnmapBufferObjectAsync(buffer, 0);
}

#endif  // HIPIFY_COMPAT_LEGACY_GL_H
