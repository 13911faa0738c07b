// run: --target rocm
typedef float real;
real before;
using namespace std;
struct Number { float imag; float part() { return imag; } };
__device__ float norm(float arg, Number number) { return arg + number.imag; }
::real qualified;
real after;  // finds
real again;
