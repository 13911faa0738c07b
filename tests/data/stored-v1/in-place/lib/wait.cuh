#pragma once

inline void wait() { hipDeviceSynchronize(); }
