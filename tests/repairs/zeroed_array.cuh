namespace zeroed_array {
int last(int length) {
  int counts[length] = {0};
  return counts[length - 1] + length;
}
void run() { printf("zeroed array: %d\n", last(5)); }
}
