// What code that Clang has built with its sanitizers calls. WebAssembly has no such library.
//
// Byte `address / 8` of the memory is the shadow of eight bytes. It holds 0 if all may be used, k if
// the first k may, and otherwise why none may. The compiler keeps the shadow of the stack. This file
// keeps that of globals and of the heap, and reports in the words that `crates/trace` reads.
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRAIN = 8, REDZONE = 32 };
enum { AFTER_ALLOCA = 0xcb, OUT_OF_SCOPE = 0xf8, AFTER_GLOBAL = 0xf9, AFTER_HEAP = 0xfa, FREED = 0xfd };

static uint8_t *shadow(uintptr_t address) { return (uint8_t *)(address / GRAIN); }

static void mark(uintptr_t start, size_t bytes, int value) { memset(shadow(start), value, bytes / GRAIN); }

// The first `used` of these bytes may be used.
static void fence(uintptr_t start, size_t used, size_t bytes, int reason) {
    mark(start, bytes, reason);
    mark(start, used, 0);
    if (used % GRAIN) *shadow(start + used) = used % GRAIN;
}

static _Noreturn void report(const char *kind) {
    fprintf(stderr, "SUMMARY: AddressSanitizer: %s\n", kind);
    abort();
}

static const char *kind_of(uintptr_t address) {
    uint8_t reason = *shadow(address) < GRAIN ? *shadow(address + GRAIN) : *shadow(address);
    if (reason == AFTER_GLOBAL) return "global-buffer-overflow";
    if (reason == AFTER_HEAP) return "heap-buffer-overflow";
    if (reason == FREED) return "heap-use-after-free";
    return reason == OUT_OF_SCOPE ? "stack-use-after-scope" : "stack-buffer-overflow";
}

static inline __attribute__((always_inline)) void check(uintptr_t start, size_t bytes) {
    uintptr_t end = start + bytes;
    for (uintptr_t grain = start - start % GRAIN; bytes && grain < end; grain += GRAIN) {
        int8_t usable = (int8_t)*shadow(grain);
        if (usable < 0 || (usable > 0 && end > grain + usable)) report(kind_of(grain));
    }
}

#define CHECKS_OF(bytes)                                                \
    void __asan_load##bytes(uintptr_t address) { check(address, bytes); } \
    void __asan_store##bytes(uintptr_t address) { check(address, bytes); }
CHECKS_OF(1)
CHECKS_OF(2)
CHECKS_OF(4)
CHECKS_OF(8)
CHECKS_OF(16)
void __asan_loadN(uintptr_t address, size_t bytes) { check(address, bytes); }
void __asan_storeN(uintptr_t address, size_t bytes) { check(address, bytes); }

void *__asan_memset(void *to, int value, size_t bytes) {
    __asan_storeN((uintptr_t)to, bytes);
    return memset(to, value, bytes);
}

void *__asan_memmove(void *to, const void *from, size_t bytes) {
    __asan_loadN((uintptr_t)from, bytes);
    __asan_storeN((uintptr_t)to, bytes);
    return memmove(to, from, bytes);
}

void *__asan_memcpy(void *to, const void *from, size_t bytes) { return __asan_memmove(to, from, bytes); }

// The stack and the globals.

#define SETTER_OF(value) \
    void __asan_set_shadow_##value(void *place, size_t count) { memset(place, 0x##value, count); }
SETTER_OF(00)
SETTER_OF(f1)
SETTER_OF(f2)
SETTER_OF(f3)
SETTER_OF(f8)

void __asan_alloca_poison(uintptr_t start, size_t bytes) {
    mark(start - REDZONE, REDZONE, AFTER_ALLOCA);
    fence(start, bytes, (bytes + REDZONE - 1) / REDZONE * REDZONE + REDZONE, AFTER_ALLOCA);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top && top < bottom) mark(top, bottom - top, 0);
}

typedef struct {
    uintptr_t start, used, bytes, unused[5];
} Global;

void __asan_register_globals(const Global *globals, size_t count) {
    for (size_t index = 0; index < count; index++) {
        fence(globals[index].start, globals[index].used, globals[index].bytes, AFTER_GLOBAL);
    }
}

// These have nothing to do. GCC does not check the spare room of a container either.
void __asan_init(void) {}
void __asan_handle_no_return(void) {}
void __asan_unregister_globals(const Global *globals, size_t count) {}
void __asan_before_dynamic_init(uintptr_t module) {}
void __asan_after_dynamic_init(void) {}
void __sanitizer_annotate_contiguous_container(void *a, void *b, void *c, void *d) {}
void __sanitizer_annotate_double_ended_contiguous_container(void *a, void *b, void *c, void *d, void *e, void *f) {}

// The heap. The linker sends each call of `malloc` to `__wrap_malloc`, and so on.

void *__real_aligned_alloc(size_t alignment, size_t bytes);
void __real_free(void *block);

void *__wrap_aligned_alloc(size_t alignment, size_t bytes) {
    void *block = bytes < SIZE_MAX / 2 ? __real_aligned_alloc(alignment, bytes + REDZONE) : NULL;
    if (!block) return NULL;
    // The library's own record of the block lies before it.
    mark((uintptr_t)block - GRAIN, GRAIN, AFTER_HEAP);
    fence((uintptr_t)block, bytes, malloc_usable_size(block), AFTER_HEAP);
    return block;
}

void *__wrap_malloc(size_t bytes) { return __wrap_aligned_alloc(16, bytes); }

void *__wrap_calloc(size_t count, size_t bytes) {
    void *block = __wrap_malloc(count * bytes);
    return block ? memset(block, 0, count * bytes) : NULL;
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t bytes) {
    *block = __wrap_aligned_alloc(alignment, bytes);
    return *block == NULL;
}

void __wrap_free(void *block) {
    if (!block) return;
    if (*shadow((uintptr_t)block) == FREED) report("double-free");
    mark((uintptr_t)block, malloc_usable_size(block), FREED);
    __real_free(block);
}

void *__wrap_realloc(void *old, size_t bytes) {
    void *block = __wrap_malloc(bytes);
    if (!old || !block) return block;
    size_t held = malloc_usable_size(old);
    memcpy(block, old, held < bytes ? held : bytes);
    __wrap_free(old);
    return block;
}

// Undefined behaviour. The compiler tells the place.

typedef struct {
    const char *file;
    unsigned line, column;
} Place;

typedef struct {
    uint16_t kind;
    // Its lowest bit tells whether an integer has a sign. The rest is the logarithm of its bits.
    uint16_t shape;
    char name[];
} Type;

static _Noreturn void undefined(const Place *place, const char *what) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, what);
    abort();
}

typedef struct {
    Place place;
    const Type *array, *index;
} Indexing;

void __ubsan_handle_out_of_bounds_abort(const Indexing *indexing, uintptr_t value) {
    int bits = 1 << (indexing->index->shape >> 1), spare = 32 - bits;
    long long index = value;
    // A value that does not fit into a pointer is passed by its address.
    if (bits > 32) index = *(const long long *)value;
    else if (indexing->index->shape & 1) index = (int32_t)(value << spare) >> spare;
    char what[200];
    snprintf(what, sizeof what, "index %lld out of bounds for type %s", index, indexing->array->name);
    undefined(&indexing->place, what);
}

void __ubsan_handle_type_mismatch_v1_abort(const Place *place, uintptr_t pointer) {
    undefined(place, "use of a null pointer");
}

void __ubsan_handle_divrem_overflow_abort(const Place *place, uintptr_t left, uintptr_t right) {
    undefined(place, "division by zero");
}

void __ubsan_handle_missing_return(const Place *place) {
    undefined(place, "execution reached the end of a value-returning function without returning a value");
}
