// One search for the fire and one for the runner, over arrays that every case shares.
#include <cstdio>

const int SIDE = 1000, NEVER = 1000000000;
const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
char grid[SIDE][SIDE + 1];
int burn[SIDE][SIDE];
int arrival[SIDE][SIDE];
int queue[SIDE * SIDE], head, tail;
int width, height;

bool inside(int r, int c) { return r >= 0 && r < height && c >= 0 && c < width; }

void begin_search(char source, int times[][SIDE]) {
    head = tail = 0;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            times[r][c] = NEVER;
            if (grid[r][c] == source) times[r][c] = 0, queue[tail++] = r * SIDE + c;
        }
}

void spread() {
    begin_search('*', burn);
    while (head < tail) {
        int r = queue[head] / SIDE, c = queue[head++] % SIDE;
        for (int way = 0; way < 4; way++) {
            int nr = r + DOWN[way], nc = c + RIGHT[way];
            if (!inside(nr, nc) || grid[nr][nc] == '#' || burn[nr][nc] != NEVER) continue;
            burn[nr][nc] = burn[r][c] + 1;
            queue[tail++] = nr * SIDE + nc;
        }
    }
}

int escape() {
    begin_search('@', arrival);
    while (head < tail) {
        int r = queue[head] / SIDE, c = queue[head++] % SIDE;
        int time = arrival[r][c] + 1;
        for (int way = 0; way < 4; way++) {
            int nr = r + DOWN[way], nc = c + RIGHT[way];
            if (!inside(nr, nc)) return time;
            if (grid[nr][nc] == '#' || arrival[nr][nc] != NEVER || burn[nr][nc] <= time) continue;
            arrival[nr][nc] = time;
            queue[tail++] = nr * SIDE + nc;
        }
    }
    return -1;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &width, &height);
        for (int r = 0; r < height; r++) scanf("%s", grid[r]);
        spread();
        int time = escape();
        if (time < 0) puts("IMPOSSIBLE");
        else printf("%d\n", time);
    }
}
