package week3;

import java.util.*;

/** A right solution with a grid of objects, and the statements that are hard to weave. */
public class Objects {
    static final int[] DR = {0, -1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, 0, -1, -1, -1, 0, 1, 1, 1};

    static class Fish extends java.awt.Point {
        Fish(int number, int direction) {
            super(number, direction);
        }

        Fish(Fish other) {
            this(other.x, other.y);
        }
    }

    static boolean isInside(int r, int c) {
        return r >= 0 && r < 4 && c >= 0 && c < 4;
    }

    static void swim(Fish[][] sea, int number, int row, int column) {
        search:
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                Fish fish = sea[r][c], other;
                if (fish == null || fish.x != number) continue;
                int d = fish.y;
                while (!isInside(r + DR[d], c + DC[d]) || r + DR[d] == row && c + DC[d] == column)
                    d = d % 8 + 1;
                fish.y = d;
                other = sea[r + DR[d]][c + DC[d]];
                sea[r + DR[d]][c + DC[d]] = fish;
                sea[r][c] = other;
                break search;
            }
    }

    static int hunt(Fish[][] before, int row, int column) {
        Fish[][] sea = new Fish[4][4];
        for (int i = 0; i < 16; i++)
            if (before[i / 4][i % 4] != null) sea[i / 4][i % 4] = new Fish(before[i / 4][i % 4]);
            else sea[i / 4][i % 4] = null;
        Fish prey = sea[row][column];
        sea[row][column] = null;
        for (int number = 1; number <= 16; number++) swim(sea, number, row, column);
        List<Integer> scores = new ArrayList<>();
        int d = prey.y, r = row, c = column;
        for (scores.add(0); isInside(r += DR[d], c += DC[d]); scores.sort((a, b) -> b - a))
            if (sea[r][c] != null) scores.add(hunt(sea, r, c));
        return prey.x + scores.get(0);
    }

    public static void main(String[] arguments) {
        new Thread(null, () -> {
            Scanner in = new Scanner(System.in);
            Fish[][] sea = new Fish[4][4];
            for (int i = 0; i < 16; i++) sea[i / 4][i % 4] = new Fish(in.nextInt(), in.nextInt());
            System.out.println(hunt(sea, 0, 0));
        }, "solver", 1 << 24).start();
    }
}
