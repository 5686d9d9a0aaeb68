/* Plays scenes with a steered copy of a C or C++ program. Where there is fork, each scene gets a
 * child that returns into the program. Elsewhere the process plays its first scene alone.
 * Every name begins with yut, and system calls are declared here, so that none of the program's clashes. */
#include <stdio.h>

#if defined(_MSC_VER)
/* Visual Studio cannot give a function a second name. Its stdlib.h would make max a macro in C. */
#include <signal.h>
#ifdef __cplusplus
extern "C" {
#endif
int __cdecl atexit(void(__cdecl *)(void));
_ACRTIMP __declspec(noreturn) void __cdecl _Exit(int);
#ifdef __cplusplus
}
#endif
#define yut_atexit atexit
#define yut_exit _Exit
#define yut_signal signal
#else
#define YUT_TEXT(text) #text
#define YUT_SYMBOL(prefix, name) __asm__(YUT_TEXT(prefix) #name)
int yut_atexit(void (*)(void)) YUT_SYMBOL(__USER_LABEL_PREFIX__, atexit);
void yut_exit(int) YUT_SYMBOL(__USER_LABEL_PREFIX__, _Exit);
void *yut_signal(int, void (*)(int)) YUT_SYMBOL(__USER_LABEL_PREFIX__, signal);
#endif

/* These signals have the same numbers on every system. */
enum { YUT_ILLEGAL = 4, YUT_ABORT = 6, YUT_ARITHMETIC = 8, YUT_BAD_ADDRESS = 11 };
enum { YUT_MOST_TICKS = 50000, YUT_MOST_TURNS = 20000000, YUT_MOST_TESTS = 512, YUT_FREE = -2 };
#ifdef YUT_TAKES_NOTES
enum { YUT_KEPT_BYTES = 1 << 19 };
#else
enum { YUT_KEPT_BYTES = 400 };
#define yut_note_choice(entry)
#endif
static int yut_copy, yut_site, yut_plan[64], yut_planned, yut_entries, yut_ticks, yut_turns, yut_last_test;
static char yut_tests[YUT_MOST_TESTS];

/* If the plan leaves the later turns free, these are the start, the step and the end of their choices. */
static int *yut_free;

static void yut_trace(const char *ending) {
    int nth;
    printf("\n@trace %d ", yut_entries);
    for (nth = 0; nth <= yut_last_test; nth++) putchar('0' + yut_tests[nth]);
    printf("%s\n", ending);
    fflush(stdout);
}

static void yut_finish(void) { yut_trace(""); }

static void yut_crash(int status) {
    yut_trace(" crash");
    yut_exit(status);
}

static void yut_cut(int status) {
    yut_trace(" cut");
    yut_exit(status);
}

static inline int yut_tick(void) {
    if (++yut_ticks > YUT_MOST_TICKS) yut_cut(1);
    return 1;
}

static inline int yut_enter(int site, int chain) {
    yut_tick();
    return site == yut_site || chain == yut_site ? yut_entries++ : -1;
}

/* The first turn of the loop from nth on that is to be run, or -1. */
static inline int yut_next(int entry, int nth) {
    int at;
    if (++yut_turns > YUT_MOST_TURNS) yut_cut(1);
    if (entry < 0) return nth;
    if (yut_free && entry >= (yut_free - yut_plan) / 2) {
        int start = yut_free[0], step = yut_free[1];
        at = nth <= start ? start : nth + (step - (nth - start) % step) % step;
        /* A search is not hanging for as long as it chooses. */
        if (at == nth && at < yut_free[2]) yut_ticks = yut_turns = 0;
        return at < yut_free[2] ? at : -1;
    }
    for (at = 2 * entry; at < 2 * entry + 2 && at < yut_planned; at++)
        if (yut_plan[at] >= nth) return yut_plan[at];
    return -1;
}

static inline int yut_skip(int entry, int nth) {
    if (yut_next(entry, nth) != nth) return 1;
    yut_note_choice(entry);
    return 0;
}

static inline int yut_test(int nth, int outcome) {
    if (nth >= YUT_MOST_TESTS) return outcome;
    yut_tests[nth] |= (char)(1 << outcome);
    if (nth > yut_last_test) yut_last_test = nth;
    return outcome;
}

/* Reads the scene at the start of rest, and gives what follows it, or NULL at the end. */
static char *yut_read(char *rest, int *label, char *text) {
    static char line[2000];
    int length, used;
    char *at = line;
    for (length = 0; rest[length] && rest[length] != '\n' && length < 1999; length++) line[length] = rest[length];
    line[length] = 0;
    if (sscanf(line, "%d %d %d%n", label, &yut_copy, &yut_site, &used) != 3) return NULL;
    for (yut_planned = 0; at += used, yut_planned < 64 && sscanf(at, "%d%n", yut_plan + yut_planned, &used) == 1;) yut_planned++;
    yut_free = yut_planned >= 4 && yut_plan[yut_planned - 4] == YUT_FREE ? yut_plan + yut_planned - 3 : NULL;
    while (*++at) *text++ = *at == '|' ? '\n' : *at;
    *text = 0;
    return rest + length + 1;
}

#if defined(__unix__) || defined(__APPLE__)
int yut_fork(void) YUT_SYMBOL(__USER_LABEL_PREFIX__, fork);
int yut_wait(int, int *, int) YUT_SYMBOL(__USER_LABEL_PREFIX__, waitpid);
unsigned yut_alarm(unsigned) YUT_SYMBOL(__USER_LABEL_PREFIX__, alarm);
enum { YUT_ALARM = 14 };

/* Says whether this is the child. The paths are the output's, then the inputs'. */
static int yut_split(char (*paths)[256], int count, int label, const char *text) {
    static char kept[YUT_KEPT_BYTES];
    int nth, child, status;
    FILE *file;
    /* Emptying a file makes some systems write it to the disk, which takes longer than a scene. */
    for (nth = 0; nth < count; nth++) remove(paths[nth]);
    for (nth = 1; nth < count; nth++)
        if ((file = fopen(paths[nth], "w"))) fputs(text, file), fclose(file);
    if ((child = yut_fork()) == 0) {
        yut_signal(YUT_ALARM, yut_cut);
        yut_alarm(yut_free ? 0 : 1);
        return freopen(paths[1], "r", stdin) && freopen(paths[0], "w", stdout);
    }
    if (child < 0 || yut_wait(child, &status, 0) < 0 || !(file = fopen(paths[0], "r"))) yut_exit(1);
    if (fseek(file, -YUT_KEPT_BYTES, SEEK_END)) rewind(file);
    printf("\n@scene %d\n", label);
    fwrite(kept, 1, fread(kept, 1, sizeof kept, file), stdout);
    fclose(file);
    fflush(stdout);
    return 0;
}
#else
#define yut_split(paths, count, label, text) 1
#endif

/* It runs before the program's own globals are made, which may read the input. */
#if defined(_MSC_VER)
static void yut_begin(void);
/* The runtime calls what is in these sections in the order of their names. Globals are in .CRT$XCU. */
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void (*yut_beginning)(void) = yut_begin;
#else
__attribute__((constructor(101)))
#endif
static void yut_begin(void) {
    static char paths[12][256], text[2000], all[1 << 18];
    char *rest = all;
    int count = 0, label;
    FILE *scenes = fopen("yut-scenes", "r");
    while (count < 12 && fscanf(scenes, "%255[^\t\n]", paths[count++]) == 1 && fgetc(scenes) == '\t') continue;
    /* It is read whole, since a child that closed it would move the parent's place in it. */
    all[fread(all, 1, sizeof all - 1, scenes)] = 0;
    fclose(scenes);
    while ((rest = yut_read(rest, &label, text)))
        if (yut_split(paths, count, label, text)) {
            yut_atexit(yut_finish);
            yut_signal(YUT_ILLEGAL, yut_crash);
            yut_signal(YUT_ABORT, yut_crash);
            yut_signal(YUT_ARITHMETIC, yut_crash);
            yut_signal(YUT_BAD_ADDRESS, yut_crash);
            return;
        }
    yut_exit(0);
}
