// Runs the program that it is linked with once for each of `tasks`, and adds a line of JSON for
// each to `recordings`. It compiles as C and as C++.
//
// It forks before anything of the program's has begun. Windows cannot, and does the first task only.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

#include "bench.h"

enum { MOST_LINES = 1 << 12, MOST_NUMBERS = 1 << 20 };

static struct Record {
    long long steps, allowed;
    int count;
    char has_run[MOST_LINES];
    // Each note is its site, its count of values, and those.
    double numbers[MOST_NUMBERS];
} *record;

int gridescape_choice;

void gridescape_step(int line) {
    if (line < MOST_LINES) record->has_run[line] = 1;
    if (++record->steps > record->allowed) _exit(1);
}

void gridescape_note(int site, int count, ...) {
    if (record->count + 2 + count > MOST_NUMBERS) return;
    va_list values;
    va_start(values, count);
    double *next = record->numbers + record->count;
    next[0] = site;
    next[1] = count;
    for (int i = 0; i < count; i++) next[2 + i] = va_arg(values, double);
    va_end(values);
    record->count += 2 + count;
}

static void put_notes(FILE *out) {
    for (int at = 0; at < record->count; at += 2 + (int)record->numbers[at + 1]) {
        fprintf(out, "%s[%d,[", at ? "," : "", (int)record->numbers[at]);
        for (int i = 0; i < record->numbers[at + 1]; i++) {
            double value = record->numbers[at + 2 + i];
            int is_whole = value > -9e18 && value < 9e18 && value == (double)(long long)value;
            if (i) fputc(',', out);
            is_whole ? fprintf(out, "%lld", (long long)value) : fputs("null", out);
        }
        fputs("]]", out);
    }
}

static void report(int has_finished) {
    FILE *out = fopen("recordings", "a"), *printed = fopen("answers", "r");
    fprintf(out, "{\"has_finished\":%s,\"output\":\"", has_finished ? "true" : "false");
    for (int byte; has_finished && printed && (byte = fgetc(printed)) != EOF;) {
        int is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        is_plain ? fputc(byte, out) : fprintf(out, "\\u%04x", byte);
    }
    fprintf(out, "\",\"steps\":%lld,\"lines\":[", record->steps);
    for (int line = 0, count = 0; line < MOST_LINES; line++) {
        if (record->has_run[line]) fprintf(out, "%s%d", count++ ? "," : "", line);
    }
    fputs("],\"notes\":[", out);
    put_notes(out);
    fputs("]}\n", out);
    fclose(out);
    if (printed) fclose(printed);
}

// Reads a task, and writes its files.
static int prepare(FILE *tasks, long *milliseconds, int *prints) {
    char name[64];
    int files, length;
    long long allowed;
    const char *head = "%d %lld %ld %d %d";
    if (fscanf(tasks, head, &gridescape_choice, &allowed, milliseconds, prints, &files) != 5) return 0;
    while (files-- > 0 && fscanf(tasks, "%63s %d%*c", name, &length) == 2) {
        char *bytes = (char *)malloc(length + 1);
        // Emptying a file would make the system write it to the disk.
        unlink(name);
        FILE *file = fopen(name, "wb");
        fwrite(bytes, 1, fread(bytes, 1, length, tasks), file);
        fclose(file);
        free(bytes);
    }
    unlink("answers");
    record->steps = record->count = 0;
    record->allowed = allowed;
    memset(record->has_run, 0, MOST_LINES);
    return 1;
}

static void connect_streams(int prints) {
    if (!freopen("gridescape-input", "r", stdin)) _exit(1);
    if (prints && !freopen("answers", "a", stdout)) _exit(1);
}

#ifdef _WIN32
static void report_exit(void) {
    fflush(NULL);
    report(1);
}
#endif

__attribute__((constructor(101))) static void serve(void) {
    long milliseconds;
    int prints;
    FILE *tasks = fopen("tasks", "rb");
    // A child that ends would otherwise move the place in the file.
    setvbuf(tasks, NULL, _IONBF, 0);
#ifdef _WIN32
    record = (struct Record *)calloc(1, sizeof *record);
    prepare(tasks, &milliseconds, &prints);
    connect_streams(prints);
    atexit(report_exit);
#else
    int access = PROT_READ | PROT_WRITE, sharing = MAP_SHARED | MAP_ANONYMOUS;
    record = (struct Record *)mmap(NULL, sizeof *record, access, sharing, -1, 0);
    while (prepare(tasks, &milliseconds, &prints)) {
        int status = 1;
        pid_t child = fork();
        if (child == 0) {
            struct itimerval limit = {{0, 0}, {milliseconds / 1000, (int)(milliseconds % 1000) * 1000}};
            setitimer(ITIMER_PROF, &limit, NULL);
            connect_streams(prints);
            return;
        }
        waitpid(child, &status, 0);
        report(status == 0);
    }
    _exit(0);
#endif
}
