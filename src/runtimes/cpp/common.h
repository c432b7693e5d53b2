// Included before every program, in C and in C++.
#pragma clang system_header

// With one thread there is nothing to lock.
#define getchar_unlocked getchar
#define putchar_unlocked putchar

#define __SHARK_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))

__SHARK_IMPORT(outOfMemory) void __shark_out_of_memory(void);

// A judge has no `pause` to run either.
int __shark_system(const char *) __asm__("system");
int __shark_system(const char *command) { return -1; }

// A judge's keeps tied items in their order.
void __shark_qsort(char *, unsigned long, unsigned long, int (*)(const void *, const void *))
    __asm__("__wrap_qsort");
void __shark_qsort(char *items, unsigned long count, unsigned long size,
                   int (*compare)(const void *, const void *)) {
  if (count < 2) return;
  char *middle = items + count / 2 * size, *end = items + count * size, *right = middle;
  __shark_qsort(items, count / 2, size, compare);
  __shark_qsort(middle, count - count / 2, size, compare);
  char *merged = (char *)__builtin_malloc(count * size), *out = merged;
  for (char *left = items; left < middle; out += size) {
    char **next = right < end && compare(left, right) > 0 ? &right : &left;
    __builtin_memcpy(out, *next, size);
    *next += size;
  }
  __builtin_memcpy(items, merged, out - merged);
  __builtin_free(merged);
}

// Without this, reaching our memory cap would look like any other abort.
void *__shark_real_sbrk(long) __asm__("__real_sbrk");
void *__shark_sbrk(long) __asm__("__wrap_sbrk");
void *__shark_sbrk(long bytes) {
  void *start = __shark_real_sbrk(bytes);
  if (start == (void *)-1) __shark_out_of_memory();
  return start;
}
