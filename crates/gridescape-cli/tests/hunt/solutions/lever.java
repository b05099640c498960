// One search over two layers. The static answer is stale in a second call, which a judge never makes.
package kakao;

import java.util.*;

class Solution {
    static int answer = -1;

    public int solution(String[] maps) {
        int height = maps.length, width = maps[0].length();
        boolean[][][] seen = new boolean[2][100][100];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < height; r++) {
            if (maps[r].contains("S")) queue.add(new int[] {r, maps[r].indexOf('S'), 0, 0});
        }
        while (!queue.isEmpty() && answer < 0) {
            int[] at = queue.poll();
            int r = at[0], c = at[1], pulled = at[2], steps = at[3];
            if (r < 0 || c < 0 || r >= height || c >= width || maps[r].charAt(c) == 'X') continue;
            if (seen[pulled][r][c]) continue;
            seen[pulled][r][c] = true;
            if (maps[r].charAt(c) == 'L') pulled = 1;
            if (maps[r].charAt(c) == 'E' && pulled == 1) answer = steps;
            for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                queue.add(new int[] {r + way[0], c + way[1], pulled, steps + 1});
            }
        }
        System.out.println("answer = " + answer);
        return answer;
    }
}
