import java.io.*;

/** A right solution, for a runtime that starts slowly and reserves far more than it uses. */
public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};

    static int ahead(int cell, int d, int steps) {
        int r = cell / 4 + DR[d] * steps, c = cell % 4 + DC[d] * steps;
        return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
    }

    static int hunt(int[] cells, int[] dirs, int shark) {
        int prey = cells[shark], best = 0;
        cells[shark] = 0;
        for (int fish = 1; fish <= 16; fish++) {
            int from = 0, to;
            while (from < 16 && cells[from] != fish) from++;
            if (from == 16) continue;
            while ((to = ahead(from, dirs[fish], 1)) < 0 || to == shark) {
                dirs[fish] = (dirs[fish] + 1) % 8;
            }
            cells[from] = cells[to];
            cells[to] = fish;
        }
        for (int steps = 1, to; (to = ahead(shark, dirs[prey], steps)) >= 0; steps++) {
            if (cells[to] > 0) best = Math.max(best, hunt(cells.clone(), dirs.clone(), to));
        }
        return prey + best;
    }

    static int nextInt(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        int[] cells = new int[16], dirs = new int[17];
        for (int cell = 0; cell < 16; cell++) {
            cells[cell] = nextInt(in);
            dirs[cells[cell]] = nextInt(in) - 1;
        }
        System.out.println(hunt(cells, dirs, 0));
    }
}
