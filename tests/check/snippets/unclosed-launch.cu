// run: --target rocm
void fine() { kernel<<<1, 1>>>(); }
void broken() { kernel<<<1, 1; }  // finds
