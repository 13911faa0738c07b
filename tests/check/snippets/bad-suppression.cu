// run: --target rocm
// hipify-ignore(inline-ptx)
// hipify-ignore(inline-ptz)  // finds
// hipify-ignore-everything  // finds
// hipify-ignore-end(warp-mask)  // finds
// hipify-ignore-begin(lane-shift)  // finds
const char* text = "hipify-ignore(nothing)";
