// Linked into every C++ program. Nothing can be caught here, so a `throw` ends the program as it
// would with no `catch`. A program that throws nothing is judged as usual.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace judge {
// The layouts of `std::type_info` and `std::exception`. Their headers take a second to compile.
struct Type {
    virtual ~Type();
    const char *name;
};
struct Exception {
    virtual ~Exception();
    virtual const char *what() const noexcept;
};
}  // namespace judge

extern "C" {
char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status);

void *__cxa_allocate_exception(size_t bytes) noexcept { return malloc(bytes); }
void *__cxa_begin_catch(void *exception) noexcept { return exception; }
void __cxa_rethrow() { abort(); }

void __cxa_throw(void *thrown, void *type, void *) {
    const char *name = __cxa_demangle(static_cast<judge::Type *>(type)->name, nullptr, nullptr, nullptr);
    fprintf(stderr, "terminate called after throwing an instance of '%s'\n", name);
    // The library's own exceptions are in no inner namespace, as its strings and containers are.
    if (strncmp(name, "std::", 5) == 0 && !strpbrk(name + 5, ":<*")) {
        fprintf(stderr, "  what():  %s\n", static_cast<judge::Exception *>(thrown)->what());
    }
    abort();
}
}
