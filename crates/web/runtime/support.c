// Linked into every C and C++ program. It joins the C library to `page/workers/wasm.ts`.
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#define FROM_PAGE(name) __attribute__((import_module("judge"), import_name(name)))

enum { PAGE_BYTES = 65536, SIGABRT = 6 };

FROM_PAGE("raise") _Noreturn void page_raise(int signal);
FROM_PAGE("grow") size_t page_grow(size_t pages);
FROM_PAGE("try") int page_try(int (*work)(void *), void *argument);

// The library's own is a trap, which could not be told from a missing `return`.
void abort(void) { page_raise(SIGABRT); }

// The page ends a program that passes its memory limit. `malloc` would only give a null pointer, and
// a write to that does not fail here.
void *sbrk(intptr_t bytes) { return (void *)(page_grow((size_t)bytes / PAGE_BYTES) * PAGE_BYTES); }

// For the probe.
int judge_try(int (*work)(void *), void *argument) { return page_try(work, argument); }

// As on a judge that has no such command as "pause".
__attribute__((weak)) int system(const char *command) {
    (void)command;
    return -1;
}

// The library calls this unless the program has one of the two standard forms of `main`. GCC takes
// others too, such as `void main()`. `src/lacks.rs` knows the words.
__attribute__((weak)) int __main_argc_argv(int count, char **words) {
    static const char message[] = "no standard main\n";
    write(STDERR_FILENO, message, sizeof message - 1);
    abort();
}
