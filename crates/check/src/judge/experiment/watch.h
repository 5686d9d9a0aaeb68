/* Stands in for the C library's ways to open a file, which C++'s streams use too, and reports a refusal. */
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

#define YUT_TEXT(text) #text
#define YUT_SYMBOL(prefix, name) YUT_TEXT(prefix) #name
/* dlsym's -1 is RTLD_NEXT, whose name needs _GNU_SOURCE before the first header. */
#define YUT_WATCH(name, parameters, arguments)                                      \
    FILE *yut_##name parameters __asm__(YUT_SYMBOL(__USER_LABEL_PREFIX__, name));   \
    FILE *yut_##name parameters {                                                   \
        FILE *file = ((FILE *(*)parameters)dlsym((void *)-1, #name))arguments;      \
        if (!file && (errno == EACCES || errno == EPERM)) perror(path);             \
        return file;                                                                \
    }

YUT_WATCH(fopen, (const char *path, const char *mode), (path, mode))
YUT_WATCH(fopen64, (const char *path, const char *mode), (path, mode))
YUT_WATCH(freopen, (const char *path, const char *mode, FILE *stream), (path, mode, stream))
