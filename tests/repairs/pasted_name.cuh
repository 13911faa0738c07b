#define CHECKED(call) if ((call) != cudaSuccess) printf("failed: %s\n", #call)
#define RUNTIME(call) CHECKED(cuda##call)
namespace pasted_name {
void run() {
  int* memory;
  RUNTIME(MallocManaged(&memory, sizeof(int)));
  RUNTIME(Memset(memory, 1, sizeof(int)));
  RUNTIME(DeviceSynchronize());
  printf("pasted name: %x\n", *memory);
}
}
