package practice;

import java.io.*;
import org.junit.jupiter.api.Test;

// 늑대와 양
public class 늑대와양 {
    static StringBuilder out = new StringBuilder("1\n");

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(in.readLine().split(" ")[0]);
        for (String above = null; rows > 0; rows--) {
            String row = in.readLine();
            boolean touch = row.contains("SW") || row.contains("WS");
            for (int c = 0; above != null && c < row.length(); c++) touch |= row.charAt(c) + above.charAt(c) == 'S' + 'W';
            if (touch) {
                System.out.print(0);
                System.exit(0);
            }
            out.append(row.replace('.', 'D')).append('\n');
            above = row;
        }
        System.out.print(out);
    }
}
