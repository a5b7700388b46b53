// A class indexed from 1 and passed by value, which rotates, slides, merges and rotates back.
#include <iostream>
#include <cstring>
using namespace std;

int sz;

class Game
{
public:
    int cell[21][21];

    void spin()
    {
        int tmp[21][21] = {};
        for (int i = 1; i <= sz; i++)
            for (int j = 1; j <= sz; j++)
                tmp[j][sz + 1 - i] = cell[i][j];
        memcpy(cell, tmp, sizeof(cell));
    }

    void gravity()
    {
        for (int i = 1; i <= sz; i++)
        {
            int pos = 1;
            for (int j = 1; j <= sz; j++)
                if (cell[i][j] > 0) cell[i][pos++] = cell[i][j];
            while (pos <= sz) cell[i][pos++] = 0;
        }
    }

    void join()
    {
        for (int i = 1; i <= sz; i++)
        {
            for (int j = 1; j < sz; j++)
            {
                if (cell[i][j] != cell[i][j + 1]) continue;
                cell[i][j] <<= 1;
                cell[i][j + 1] = 0;
            }
        }
    }

    void swipe(int d)
    {
        for (int t = 0; t < d; t++) spin();
        gravity();
        join();
        gravity();
        for (int t = 0; t < (4 - d) % 4; t++) spin();
    }

    int top()
    {
        int m = 0;
        for (int i = 1; i <= sz; i++)
            for (int j = 1; j <= sz; j++)
                if (m < cell[i][j]) m = cell[i][j];
        return m;
    }
};

int record = 0;

void run(Game g, int chance)
{
    int now = g.top();
    if (now > record) record = now;
    if (chance == 0) return;
    if ((now << chance) <= record) return; // cannot beat the record
    for (int d = 0; d < 4; d++)
    {
        Game h = g;
        h.swipe(d);
        run(h, chance - 1);
    }
}

int main()
{
    Game g = {};
    cin >> sz;
    for (int i = 1; i <= sz; i++)
        for (int j = 1; j <= sz; j++)
            cin >> g.cell[i][j];
    run(g, 5);
    cout << record << "\n";
    return 0;
}
