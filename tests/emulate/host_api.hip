// The host's functions, called through ROCm's own declarations of them.
#include <cstring>
#include <string>
#include <thread>

#include "expect.h"

#define FAILS(call, error) EXPECT((call) == (error) && hipGetLastError() == (error))

__constant__ int factors[4] = {1, 2, 3, 4};
__device__ long long counter = 5;
__managed__ int shared = 7;

struct Mixed {
  char small;
  double wide;
  short some[3];
};

__global__ void useVariables(char first, Mixed mixed, bool last) {
  counter += factors[threadIdx.x] + first + mixed.small + mixed.wide + mixed.some[2] + last;
  shared *= 2;
}

__global__ __launch_bounds__(128) void add(int* value, int amount) {
  __shared__ volatile int through[100];
  through[threadIdx.x] = amount;
  *value = *value * 10 + through[threadIdx.x];
}

__global__ void useHeap(int** kept) {
  if (*kept) {
    EXPECT((*kept)[9] == 9);
    free(*kept);
  } else {
    *kept = new int[10]{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  }
}

void properties() {
  hipDeviceProp_t device;
  OK(hipGetDeviceProperties(&device, 0));
  EXPECT(device.warpSize == LANES && device.major == (LANES == 64 ? 9 : 10));
  EXPECT(std::string(device.gcnArchName) == (LANES == 64 ? "gfx90a" : "gfx1030"));
  EXPECT(device.maxThreadsDim[2] == 1024 && device.sharedMemPerBlock == 65536);
  EXPECT(device.cooperativeLaunch && device.arch.hasWarpShuffle &&
         !device.arch.hasDynamicParallelism);
  const std::pair<hipDeviceAttribute_t, size_t> pairs[] = {
      {hipDeviceAttributeWarpSize, device.warpSize},
      {hipDeviceAttributeMaxGridDimY, device.maxGridSize[1]},
      {hipDeviceAttributeMultiprocessorCount, device.multiProcessorCount},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
       device.maxSharedMemoryPerMultiProcessor}};
  for (const auto [attribute, field] : pairs) {
    int value = 0;
    OK(hipDeviceGetAttribute(&value, attribute, 0));
    EXPECT(value > 0 && value == field);
  }
  hipFuncAttributes kernel;
  OK(hipFuncGetAttributes(&kernel, reinterpret_cast<void*>(add)));
  EXPECT(kernel.maxThreadsPerBlock == 128 && kernel.sharedSizeBytes == 400);
  int blocks = 0;
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add, 128, 20000));
  EXPECT(blocks == 3);
}

void errors() {
  int* memory = nullptr;
  int host[5] = {};
  FAILS(hipSetDevice(1), hipErrorInvalidDevice);
  FAILS(hipMalloc(&memory, size_t{1} << 50), hipErrorOutOfMemory);
  OK(hipMalloc(&memory, 16));
  FAILS(hipMemcpy(memory, host, 20, hipMemcpyHostToDevice), hipErrorInvalidValue);
  FAILS(hipMemcpyToSymbol(factors, host, 8, 12), hipErrorInvalidValue);
  FAILS(hipMemcpyToSymbol(host, host, 4), hipErrorInvalidSymbol);
  FAILS(hipMemset(host, 0, 4), hipErrorInvalidValue);
  add<<<0, 1>>>(memory, 1);
  FAILS(hipPeekAtLastError(), hipErrorInvalidConfiguration);
  OK(hipFree(memory));
  FAILS(hipFree(memory), hipErrorInvalidValue);
  EXPECT(std::string(hipGetErrorName(hipErrorNotReady)) == "hipErrorNotReady");
  EXPECT(std::string(hipGetErrorString(hipErrorOutOfMemory)) == "out of memory");
}

void variables() {
  const int hundred = 100;
  OK(hipMemcpyToSymbol(factors, &hundred, sizeof hundred));
  shared += 1;
  useVariables<<<1, 1>>>(1, {2, 3.0, {0, 0, 4}}, true);
  long long count = 0;
  OK(hipMemcpyFromSymbol(&count, counter, sizeof count));
  EXPECT(count == 116 && shared == 16);
  int** kept = managed<int*>(1);
  useHeap<<<1, 1>>>(kept);
  useHeap<<<1, 1>>>(kept);
}

void memory() {
  char* pitched = nullptr;
  size_t pitch = 0;
  char text[] = "abcdef";
  OK(hipMallocPitch(reinterpret_cast<void**>(&pitched), &pitch, 3, 2));
  OK(hipMemcpy2D(pitched, pitch, text, 3, 3, 2, hipMemcpyHostToDevice));
  OK(hipMemset2D(pitched + 1, pitch, '-', 1, 2));
  OK(hipMemcpy2D(text, 3, pitched, pitch, 3, 2, hipMemcpyDeviceToHost));
  EXPECT(pitch > 3 && std::string(text) == "a-cd-f");

  int registered = 4;
  hipPointerAttribute_t attributes;
  OK(hipHostRegister(&registered, sizeof registered, hipHostRegisterMapped));
  add<<<1, 1>>>(&registered, 2);
  OK(hipPointerGetAttributes(&attributes, &registered));
  EXPECT(attributes.type == hipMemoryTypeHost);
  OK(hipDeviceSynchronize());
  OK(hipHostUnregister(&registered));
  OK(hipPointerGetAttributes(&attributes, pitched + 2));
  EXPECT(registered == 42 && attributes.type == hipMemoryTypeDevice);
}

void streamsAndGraphs() {
  int* value = managed<int>(1);
  hipStream_t first, second;
  hipEvent_t start, end;
  OK(hipStreamCreate(&first));
  OK(hipStreamCreate(&second));
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&end));
  float milliseconds = -1;
  FAILS(hipEventElapsedTime(&milliseconds, start, end), hipErrorInvalidHandle);
  OK(hipEventRecord(start, first));
  std::thread([&] { add<<<1, 1, 0, first>>>(value, 9); }).join();
  OK(hipEventRecord(end, first));
  OK(hipEventSynchronize(end));
  OK(hipEventElapsedTime(&milliseconds, start, end));
  EXPECT(milliseconds >= 0 && *value == 9);

  hipGraph_t graph;
  OK(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
  add<<<1, 1, 0, first>>>(value, 1);
  OK(hipEventRecord(start, first));
  OK(hipStreamWaitEvent(second, start, 0));
  OK(hipLaunchHostFunc(second, [](void* it) { ++*static_cast<int*>(it); }, value));
  OK(hipEventRecord(end, second));
  OK(hipStreamWaitEvent(first, end, 0));
  OK(hipStreamEndCapture(first, &graph));
  EXPECT(*value == 9);

  // A node that is added last, and must run first.
  int amount = 5;
  void* arguments[] = {&value, &amount};
  const hipKernelNodeParams parameters{1, nullptr, reinterpret_cast<void*>(add), 1, arguments, 0};
  hipGraphNode_t root, added;
  size_t roots = 1;
  OK(hipGraphGetRootNodes(graph, &root, &roots));
  OK(hipGraphAddKernelNode(&added, graph, nullptr, 0, &parameters));
  OK(hipGraphAddDependencies(graph, &added, &root, 1));
  hipGraphExec_t executable;
  OK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  OK(hipGraphDestroy(graph));
  OK(hipGraphLaunch(executable, first));
  OK(hipGraphLaunch(executable, first));
  OK(hipStreamSynchronize(first));
  EXPECT(*value == 95252);
  OK(hipStreamDestroy(second));
  FAILS(hipStreamSynchronize(second), hipErrorInvalidHandle);
}

__global__ void useImages(hipSurfaceObject_t surface, hipTextureObject_t smooth,
                          hipTextureObject_t wrapped) {
  surf2Dwrite(40.0f, surface, sizeof(float), 1);
  EXPECT(tex2D<float>(smooth, 0.5f, 0.5f) == 10 && tex2D<float>(smooth, 0.75f, 0.5f) == 12.5f);
  EXPECT(tex2D<float>(smooth, 1, 1) == 25 && tex2D<float>(smooth, -9, 9) == 30);
  EXPECT(tex2D<float>(wrapped, 1.75f, -0.75f) == 20);
}

void images() {
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  const float values[] = {10, 20, 30, 0};
  hipResourceDesc resource{hipResourceTypeArray};
  OK(hipMallocArray(&resource.res.array.array, &format, 2, 2, hipArraySurfaceLoadStore));
  OK(hipMemcpy2DToArray(resource.res.array.array, 0, 0, values, 8, 8, 2, hipMemcpyHostToDevice));
  hipTextureDesc smoothly{{hipAddressModeClamp, hipAddressModeClamp}, hipFilterModeLinear};
  hipTextureDesc wrapping{};
  wrapping.normalizedCoords = true;
  hipSurfaceObject_t surface;
  hipTextureObject_t smooth, wrapped;
  OK(hipCreateSurfaceObject(&surface, &resource));
  OK(hipCreateTextureObject(&smooth, &resource, &smoothly, nullptr));
  OK(hipCreateTextureObject(&wrapped, &resource, &wrapping, nullptr));
  useImages<<<1, 1>>>(surface, smooth, wrapped);
}

int main() {
  properties();
  errors();
  variables();
  memory();
  streamsAndGraphs();
  images();
  return finish();
}
