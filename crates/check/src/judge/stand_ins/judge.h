/* The judge lacks Microsoft's checked functions, so each becomes one that does not exist. */
#include <stdio.h>
#define scanf_s scanf_s_needs_visual_studio
#define fscanf_s fscanf_s_needs_visual_studio
#define printf_s printf_s_needs_visual_studio
#define fopen_s fopen_s_needs_visual_studio
#define freopen_s freopen_s_needs_visual_studio
