namespace crossing_call {
struct Point {
  __device__ Point() = default;
  int x = 6;
};
struct Mass {
  __host__ Mass() = default;
  int m = 5;
};
__global__ void kernel(double* out, Point point) { out[0] = point.x + Mass().m; }
void run() {
  Point point;
  show("crossing call", 1, kernel, point);
}
}
