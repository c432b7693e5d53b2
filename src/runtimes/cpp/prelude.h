// Included before every C++ program: what GCC has and this toolchain lacks.
#pragma clang system_header
#include "common.h"
#include "containers.h"
#include "probe.h"

typedef unsigned uint;
namespace __gnu_cxx {}

namespace std {
// Overloads, not templates, so that they win over the library's private namesakes.
#define SHARK_GNU_HELPERS(T)                                     \
  constexpr T __gcd(T a, T b) { return b ? __gcd(b, a % b) : a; } \
  constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
SHARK_GNU_HELPERS(int)
SHARK_GNU_HELPERS(long)
SHARK_GNU_HELPERS(long long)
SHARK_GNU_HELPERS(unsigned)
SHARK_GNU_HELPERS(unsigned long)
SHARK_GNU_HELPERS(unsigned long long)
#undef SHARK_GNU_HELPERS
}

__SHARK_IMPORT(thrown) void __shark_thrown();

extern "C" {
// Nothing here can unwind the stack. These let `try` and `throw` build; a throw ends the run.
void *__shark_allocate(unsigned long) __asm__("__cxa_allocate_exception");
void *__shark_allocate(unsigned long bytes) { return __builtin_malloc(bytes); }
void __shark_throw(void *, void *, void *) __asm__("__cxa_throw");
void __shark_throw(void *, void *, void *) { __shark_thrown(); }
}
