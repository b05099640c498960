// Calls solution() from main.cpp on each map of the file `maps`, and writes the file `answers`.
// All but the last lines come before the source, out of the reach of its macros.
#include <fstream>
#include <string>
#include <vector>

namespace gridescape_harness {
using Rows = std::vector<std::string>;

template <class Solve>
int answer_all(Solve solve) {
    std::ifstream maps("maps");
    std::ofstream answers("answers", std::ios::app);
    answers << "ready" << std::endl;
    Rows rows;
    for (std::string line; std::getline(maps, line);) {
        if (!line.empty()) {
            rows.push_back(line);
        } else {
            answers << +solve(rows) << std::endl;
            rows.clear();
        }
    }
    return 0;
}
}  // namespace gridescape_harness

#define main main_of_the_source
#include "main.cpp"
#undef main

signed main() {
    return gridescape_harness::answer_all(
        [](gridescape_harness::Rows& gridescape_rows) { return solution(gridescape_rows); });
}
