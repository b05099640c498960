// A solution to `fire` with one common mistake, for trying `gridescape hunt`.
#include <stdio.h>

enum { SIDE = 1000, NEVER = SIDE * SIDE };
const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
char map[SIDE][SIDE + 1];
int width, height, fire[SIDE][SIDE], runner[SIDE][SIDE], queue[SIDE * SIDE];

void spread(int time[SIDE][SIDE], char source) {
    int head = 0, tail = 0;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            time[r][c] = map[r][c] == source ? 0 : NEVER;
            if (time[r][c] == 0) queue[tail++] = r * SIDE + c;
        }
    }
    for (; head < tail; head++) {
        int row = queue[head] / SIDE, column = queue[head] % SIDE;
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = column + right[way];
            if (r < 0 || c < 0 || r >= height || c >= width) continue;
            if (map[r][c] == '#' || time[r][c] != NEVER) continue;
            time[r][c] = time[row][column] + 1;
            queue[tail++] = r * SIDE + c;
        }
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &width, &height);
        for (int r = 0; r < height; r++) scanf("%s", map[r]);
        spread(fire, '*');
        spread(runner, '@');

        int best = NEVER;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (r > 0 && c > 0 && r < height - 1 && c < width - 1) continue;
                if (runner[r][c] > fire[r][c]) continue;
                if (runner[r][c] < best) best = runner[r][c];
            }
        }
        if (best == NEVER) puts("IMPOSSIBLE");
        else printf("%d\n", best + 1);
    }
    return 0;
}
