// Every second, a pass over the map for the water and another for the walker.
#include <stdio.h>
#include <string.h>

char grid[52][53], before[52][53];
int height, width;

int touches(int r, int c, char kind) {
    return before[r - 1][c] == kind || before[r + 1][c] == kind || before[r][c - 1] == kind ||
           before[r][c + 1] == kind;
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int r = 1; r <= height; r++) scanf("%s", grid[r] + 1);
    for (int time = 1; time <= 2500; time++) {
        memcpy(before, grid, sizeof grid);
        for (int r = 1; r <= height; r++)
            for (int c = 1; c <= width; c++) {
                char here = before[r][c];
                if ((here == '.' || here == 'S') && touches(r, c, '*')) grid[r][c] = '*';
                else if (here == '.' && touches(r, c, 'S')) grid[r][c] = 'S';
                else if (here == 'D' && touches(r, c, 'S')) return printf("%d\n", time), 0;
            }
        if (memcmp(before, grid, sizeof grid) == 0) break;
    }
    puts("KAKTUS");
    return 0;
}
