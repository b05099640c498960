// Calls the function of submission.c for each line of `calls`, and adds its results to `answers`.
// All but the last lines come before the source, out of the reach of its macros.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridescape_signature.h"

#if GRIDESCAPE_FREE_IMPORTS
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <uthash.h>
#endif

typedef struct {
    void *gridescape_items;
    int gridescape_count;
    int *gridescape_widths;
} gridescape_array;

static FILE *gridescape_calls, *gridescape_answers;
// The sizes of a table that is returned: the grid's, unless the function gives its own.
static gridescape_array gridescape_table;

static int gridescape_int(void) {
    int number = 0;
    return fscanf(gridescape_calls, "%d ", &number) == 1 ? number : 0;
}

static gridescape_array gridescape_ints(void) {
    int count = gridescape_int(), *items = calloc(count, sizeof(int));
    for (int i = 0; i < count; i++) items[i] = gridescape_int();
    return (gridescape_array){items, count, NULL};
}

static gridescape_array gridescape_chars(void) {
    int count = gridescape_int();
    char *items = calloc(count + 1, 1);
    for (int i = 0; i < count; i++) items[i] = (char)gridescape_int();
    return (gridescape_array){items, count, NULL};
}

static gridescape_array gridescape_rows(gridescape_array (*read_row)(void)) {
    int count = gridescape_int(), *widths = calloc(count, sizeof(int));
    void **rows = calloc(count, sizeof(void *));
    for (int i = 0; i < count; i++) {
        gridescape_array row = read_row();
        rows[i] = row.gridescape_items;
        widths[i] = row.gridescape_count;
    }
    return gridescape_table = (gridescape_array){rows, count, widths};
}

static void gridescape_put_number(long long number) { fprintf(gridescape_answers, "%lld\n", number); }

static void gridescape_put_string(const char *text) { fprintf(gridescape_answers, "\"%s\"\n", text); }

static void gridescape_put_table(int **rows) {
    fputs("[", gridescape_answers);
    for (int r = 0; r < gridescape_table.gridescape_count; r++) {
        fputs(r ? ",[" : "[", gridescape_answers);
        for (int c = 0; c < gridescape_table.gridescape_widths[r]; c++) {
            fprintf(gridescape_answers, c ? ",%d" : "%d", rows[r][c]);
        }
        fputs("]", gridescape_answers);
    }
    fputs("]\n", gridescape_answers);
}

static void gridescape_call(void);

int main(void) {
    gridescape_calls = fopen("calls", "r");
    gridescape_answers = fopen("answers", "a");
    fputs("ready\n", gridescape_answers);
    while (fflush(gridescape_answers) == 0 && !feof(gridescape_calls)) gridescape_call();
    return 0;
}

#define main main_of_the_source
#include "submission.c"

// A function that takes numbers where the judge passes arrays is only a helper of the same name.
#pragma GCC diagnostic error "-Wint-conversion"
static void gridescape_call(void) { GRIDESCAPE_CALL }
