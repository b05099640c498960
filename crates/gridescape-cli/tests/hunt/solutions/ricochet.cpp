// Relaxes every stop until nothing changes. Its macro and its own main must not upset the harness.
#include <cstdio>
#include <string>
#include <vector>
#define int long long
using namespace std;

const int NEVER = 100000;

int solution(vector<string> board) {
    int height = board.size(), width = board[0].size(), goal = 0;
    vector<int> best(height * width, NEVER), changed;
    for (int at = 0; at < height * width; at++) {
        if (board[at / width][at % width] == 'G') goal = at;
        if (board[at / width][at % width] == 'R') best[at] = 0, changed.push_back(at);
    }
    auto is_free = [&](int r, int c) {
        return r >= 0 && c >= 0 && r < height && c < width && board[r][c] != 'D';
    };
    for (size_t next = 0; next < changed.size(); next++) {
        int at = changed[next], down = 0, right = 1;
        for (int turn = 0; turn < 4; turn++, swap(down, right), right = -right) {
            int r = at / width, c = at % width;
            while (is_free(r + down, c + right)) r += down, c += right;
            if (best[at] + 1 >= best[r * width + c]) continue;
            best[r * width + c] = best[at] + 1;
            changed.push_back(r * width + c);
        }
    }
    printf("relaxed %zu\n", changed.size());
    return best[goal] == NEVER ? -1 : best[goal];
}

signed main() { printf("%lld\n", solution({"R..", "...", "..G"})); }
