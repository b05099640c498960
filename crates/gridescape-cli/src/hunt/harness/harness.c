// Calls solution() from main.c on each map of the file `maps`, and writes the file `answers`.
// All but the last lines come before the source, out of the reach of its macros.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long gridescape_solve(void *gridescape_rows, size_t gridescape_count);

int main(void) {
    FILE *maps = fopen("maps", "r"), *answers = fopen("answers", "a");
    static char line[1 << 16], *rows[1 << 16];
    size_t count = 0;
    fputs("ready\n", answers);
    while (fflush(answers) == 0 && fgets(line, sizeof line, maps)) {
        size_t length = strcspn(line, "\n");
        if (length > 0) {
            rows[count++] = memcpy(calloc(length + 1, 1), line, length);
        } else {
            fprintf(answers, "%lld\n", gridescape_solve(rows, count));
            count = 0;
        }
    }
    return 0;
}

#define main main_of_the_source
#include "main.c"

// A solution() that takes numbers is not the judge's.
#pragma GCC diagnostic error "-Wint-conversion"
static long long gridescape_solve(void *gridescape_rows, size_t gridescape_count) {
    return solution(gridescape_rows, gridescape_count);
}
