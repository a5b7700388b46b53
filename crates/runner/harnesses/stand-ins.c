/* Stands in for some functions of the C library in a confined program. It is C and C++ at once.
 *
 * Other languages say what they were refused. C only returns an error, which few programs check, so
 * these say it for them. And the real `tmpfile` ignores TMPDIR. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

FILE *__real_fopen(const char *path, const char *mode);
FILE *__real_freopen(const char *path, const char *mode, FILE *stream);
int __real_open(const char *path, int flags, ...);
int __real_socket(int domain, int type, int protocol);

static void tell_if_refused(const char *what) {
    int error = errno;
    if (error == EACCES || error == ENETDOWN) dprintf(2, "%s: %s\n", what, strerror(error));
    errno = error;
}

FILE *__wrap_fopen(const char *path, const char *mode) {
    FILE *file = __real_fopen(path, mode);
    if (!file) tell_if_refused(path);
    return file;
}

FILE *__wrap_freopen(const char *path, const char *mode, FILE *stream) {
    FILE *file = __real_freopen(path, mode, stream);
    if (!file && path) tell_if_refused(path);
    return file;
}

int __wrap_open(const char *path, int flags, int mode) {
    int descriptor = __real_open(path, flags, mode);
    if (descriptor < 0) tell_if_refused(path);
    return descriptor;
}

int __wrap_socket(int domain, int type, int protocol) {
    int descriptor = __real_socket(domain, type, protocol);
    if (descriptor < 0) tell_if_refused("socket");
    return descriptor;
}

FILE *__wrap_tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int descriptor = mkstemp(name);
    if (descriptor < 0) return NULL;
    unlink(name);
    return fdopen(descriptor, "w+");
}

#ifdef __cplusplus
}
#endif
