import java.util.*;

// A solution to `fire` with one common mistake, for trying `gridescape hunt`.
public class Main {
    static final int NEVER = Integer.MAX_VALUE;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            in.nextInt();
            String[] rows = new String[in.nextInt()];
            for (int r = 0; r < rows.length; r++) rows[r] = in.next();

            int[][] fire = spread(rows, '*'), runner = spread(rows, '@');
            int best = NEVER;
            for (int r = 0; r < rows.length; r++) {
                for (int c = 0; c < rows[r].length(); c++) {
                    boolean border = r == 0 || c == 0 || r == rows.length - 1 || c == rows[r].length() - 1;
                    if (border && runner[r][c] != NEVER && runner[r][c] <= fire[r][c]) {
                        best = Math.min(best, runner[r][c] + 1);
                    }
                }
            }
            System.out.println(best == NEVER ? "IMPOSSIBLE" : best);
        }
    }

    static int[][] spread(String[] rows, char source) {
        int[][] time = new int[rows.length][rows[0].length()];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < rows[r].length(); c++) {
                time[r][c] = rows[r].charAt(c) == source ? 0 : NEVER;
                if (time[r][c] == 0) queue.add(new int[] {r, c});
            }
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] step : STEPS) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r >= rows.length || c >= rows[r].length()) continue;
                if (rows[r].charAt(c) == '#' || time[r][c] != NEVER) continue;
                time[r][c] = time[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return time;
    }
}
