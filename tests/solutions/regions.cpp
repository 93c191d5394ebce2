#include <iostream>
#include <vector>
using namespace std;

static vector<vector<int>> map;
static int biggest; // never reset

static int erase(int r, int c, int colour) {
    if (r < 0 || c < 0 || r >= int(map.size()) || c >= int(map[0].size()) || map[r][c] != colour)
        return 0;
    map[r][c] = 0;
    return 1 + erase(r - 1, c, colour) + erase(r + 1, c, colour) + erase(r, c - 1, colour) +
           erase(r, c + 1, colour);
}

vector<int> solution(int m, int n, vector<vector<int>> picture) {
    map = std::move(picture);
    int count = 0;
    for (int i = 0; i < m * n; i++) {
        if (const int colour = map[i / n][i % n]; colour != 0) {
            biggest = max(biggest, erase(i / n, i % n, colour));
            count++;
        }
    }
    cout << "found " << count << '\n';
    return {count, biggest};
}

int main() {
    cout << solution(1, 1, {{1}})[0];
}
