// Dijkstra's search over whole slides. The file's name is not the class's, on purpose.
package week3.ice;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Skater {
    static final int NEVER = Integer.MAX_VALUE;
    static final int[][] WAYS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Stop implements Comparable<Stop> {
        int r, c, time;
        Stop(int r, int c, int time) { this.r = r; this.c = c; this.time = time; }
        public int compareTo(Stop other) { return time - other.time; }
    }

    static Stop slide(String[] grid, Stop from, int[] way) {
        Stop stop = new Stop(from.r, from.c, from.time);
        while (true) {
            int r = stop.r + way[0], c = stop.c + way[1];
            if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length()) return null;
            char cell = grid[r].charAt(c);
            if (cell == 'H') return null;
            if (cell == 'R') return stop;
            stop.r = r;
            stop.c = c;
            if (cell == 'E') return stop;
            if (cell != 'T') stop.time += cell - '0';
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int width = Integer.parseInt(size[0]), height = Integer.parseInt(size[1]);
        String[] grid = new String[height];
        int[][] best = new int[height][width];
        Queue<Stop> queue = new PriorityQueue<>();
        for (int r = 0; r < height; r++) {
            grid[r] = in.readLine();
            Arrays.fill(best[r], NEVER);
            if (grid[r].contains("T")) queue.add(new Stop(r, grid[r].indexOf('T'), 0));
        }
        while (!queue.isEmpty()) {
            Stop from = queue.poll();
            if (from.time > best[from.r][from.c]) continue;
            if (grid[from.r].charAt(from.c) == 'E') {
                System.out.println(from.time);
                return;
            }
            for (int[] way : WAYS) {
                Stop stop = slide(grid, from, way);
                if (stop == null || stop.time >= best[stop.r][stop.c]) continue;
                best[stop.r][stop.c] = stop.time;
                queue.add(stop);
            }
        }
        System.out.println(-1);
    }
}
