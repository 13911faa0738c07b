NVCC = nvcc
NVCCFLAGS = -O2 -arch=sm_80

row-sums: main.cu warp_sum.cuh
	$(NVCC) $(NVCCFLAGS) main.cu -o $@
