// A breadth-first search that keeps, for each cell, the move that entered it.
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int height, width;
    cin >> height >> width;
    vector<string> grid(height);
    for (string& row : grid) cin >> row;
    const int down[] = {1, 0, -1, 0}, right[] = {0, -1, 0, 1};
    vector<vector<int>> entered(height, vector<int>(width));
    deque<pair<int, int>> queue;
    for (int r = 0; r < height; r++)
        if (size_t c = grid[r].find('A'); c != string::npos) queue.push_back({r, c});
    while (!queue.empty()) {
        auto [r, c] = queue.front(); queue.pop_front();
        if (grid[r][c] == 'B') {
            string route;
            while (grid[r][c] != 'A') {
                int way = entered[r][c] - 1;
                route += "DLUR"[way], r -= down[way], c -= right[way];
            }
            cout << "YES\n" << route.size() << "\n" << string(route.rbegin(), route.rend()) << "\n";
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int nr = r + down[way], nc = c + right[way];
            if (nr < 0 || nc < 0 || nr >= height || nc >= width) continue;
            if (grid[nr][nc] == '#' || entered[nr][nc]) continue;
            entered[nr][nc] = way + 1;
            queue.push_back({nr, nc});
        }
    }
    cout << "NO\n";
}
