#pragma once

#include <cstdlib>

// libFuzzer reports an abort, with the input that caused it.
inline void require(bool condition) {
    if (!condition) std::abort();
}
