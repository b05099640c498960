// What a woven C or C++ source may use of bench.c. It includes nothing, so that no name of the
// source's is taken.
#ifdef __cplusplus
extern "C" {
#endif
extern int gridescape_choice;
void gridescape_step(int line);
void gridescape_note(int site, int count, ...);
#ifdef __cplusplus
}
#endif
