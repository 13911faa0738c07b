struct uchar { int wide; };
namespace own_name {
__global__ void kernel(double* out, uchar value) { out[0] = value.wide; }
void run() { show("own name", 1, kernel, uchar{1000}); }
}
