/* Takes the notes of a recording copy of a C or C++ program. Each is printed at once, so that a
 * crash loses none. watch/value.rs describes their form. */
#define YUT_TAKES_NOTES
#include <stdio.h>

enum { YUT_MOST_NOTES = 400, YUT_MOST_POINTS = 16384, YUT_MOST_OBJECTS = 1024, YUT_SHOWN_ITEMS = 8 };

static inline int yut_note_begins(int point) {
    static short counts[YUT_MOST_POINTS];
    if (point >= YUT_MOST_POINTS || counts[point] >= YUT_MOST_NOTES) return 0;
    counts[point]++;
    printf("\n@%d ", point);
    return 1;
}

static inline void yut_note_ends(void) {
    putchar('\n');
    fflush(stdout);
}

static inline void yut_note_choice(int entry) {
    if (entry >= 0) printf("\n@choice %d\n", entry);
}

/* Objects are numbered in the order in which they are first seen. */
static inline void yut_show_object(const volatile void *object) {
    static const volatile void *seen[YUT_MOST_OBJECTS];
    int nth = 0;
    while (nth < YUT_MOST_OBJECTS - 1 && seen[nth] && seen[nth] != object) nth++;
    seen[nth] = object;
    if (object) printf("#%d", nth);
    else printf("null");
}

#ifdef __cplusplus
#include <type_traits>

template <class T, class = void> struct yut_is_list : std::false_type {};
template <class T> struct yut_is_list<T, std::void_t<decltype(((const T *)0)->size(), (*(const T *)0)[0])>> : std::true_type {};
template <class T, class = void> struct yut_is_pair : std::false_type {};
template <class T> struct yut_is_pair<T, std::void_t<decltype(sizeof T::first, sizeof T::second)>> : std::true_type {};

template <class T> void yut_show(const T &value);

template <class T> void yut_show_list(const T &list, unsigned long length) {
    using Item = std::decay_t<decltype(list[0])>;
    yut_show_object(&list);
    printf(" %lu", length);
    if constexpr (std::is_arithmetic_v<Item> || yut_is_pair<Item>::value) {
        if (length > YUT_SHOWN_ITEMS) return;
        printf(" [");
        for (unsigned long nth = 0; nth < length; nth++) printf("%s", nth ? ", " : ""), yut_show(list[nth]);
        printf("]");
    }
}

template <class T> void yut_show(const T &value) {
    if constexpr (std::is_same_v<T, bool>) printf("%s", value ? "true" : "false");
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) printf("%lld", (long long)value);
    else if constexpr (std::is_array_v<T>) yut_show_list(value, std::extent_v<T> ? std::extent_v<T> : -1ul);
    else if constexpr (std::is_pointer_v<T>) yut_show_object((const volatile void *)value);
    else if constexpr (yut_is_list<T>::value) yut_show_list(value, (unsigned long)value.size());
    else if constexpr (yut_is_pair<T>::value) printf("("), yut_show(value.first), printf(", "), yut_show(value.second), printf(")");
    /* An entry of a vector<bool> or of a bitset. */
    else if constexpr (std::is_class_v<T> && std::is_convertible_v<T, bool>) yut_show((bool)value);
}

/* It gives a place as a place, and anything else as a value. */
template <class T> T yut_note(int point, T &&value) {
    if (yut_note_begins(point)) yut_show<std::remove_cv_t<std::remove_reference_t<T>>>(value), yut_note_ends();
    return static_cast<T &&>(value);
}

#elif defined(__GNUC__)
enum { YUT_INTEGER = 1, YUT_BOOLEAN = 4, YUT_POINTER = 5 };

static inline void yut_show(int point, int class, long long number, const volatile void *object, unsigned long length) {
    if (!yut_note_begins(point)) return;
    if (class == YUT_POINTER) yut_show_object(object);
    else if (class >= YUT_INTEGER && class <= YUT_BOOLEAN) printf("%lld", number);
    if (length) printf(" %lu", length);
    yut_note_ends();
}

#define YUT_IS_POINTER(value) (__builtin_classify_type(value) == YUT_POINTER)
#define YUT_AS_POINTER(value) __builtin_choose_expr(YUT_IS_POINTER(value), value, (char *)0)
#define YUT_AS_NUMBER(value) __builtin_choose_expr(__builtin_classify_type(value) <= YUT_BOOLEAN, value, 0)
#define YUT_NOTE(point, expression, value) ({ \
    __auto_type value = (expression); \
    int yut_is_array = !__builtin_types_compatible_p(__typeof__(expression), __typeof__(value)); \
    unsigned long yut_length = yut_is_array ? sizeof(expression) / sizeof(*YUT_AS_POINTER(value)) : 0; \
    yut_show(point, __builtin_classify_type(value), YUT_AS_NUMBER(value), YUT_AS_POINTER(value), yut_length); \
    value; })
#define yut_note(point, ...) YUT_NOTE(point, (__VA_ARGS__), yut_value##point)

#else
#error "Notes in C need the extensions of GCC or Clang."
#endif
