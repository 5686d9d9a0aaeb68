/* Microsoft's checked functions, as far as reading and printing numbers needs them. An old MinGW lacks some. */
#ifndef _MSC_VER
#include <stdio.h>
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#endif
