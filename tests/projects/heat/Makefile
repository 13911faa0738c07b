CUDA_HOME ?= /usr/local/cuda
NVCC ?= nvcc
NVCCFLAGS = -O2 -std=c++14 -gencode arch=compute_70,code=sm_70 -Iinclude -Xcompiler -Wall,-fPIC
CXXFLAGS = -O2 -Iinclude -I$(CUDA_HOME)/include

heat: main.o device.o librod.a
	$(CXX) -o $@ $^ -L$(CUDA_HOME)/lib64 -lcudart -lcudadevrt

device.o: librod.a
	$(NVCC) -arch=sm_70 -dlink -o $@ $^

librod.a: spread.o weight.o
	$(NVCC) -lib -o $@ $^

%.o: src/%.cu
	$(NVCC) $(NVCCFLAGS) -MMD -MP -dc -o $@ $<

%.o: src/%.cpp
	$(CXX) $(CXXFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard *.d)
