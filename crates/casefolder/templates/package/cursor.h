// The cursor is the only cell that the next tile can still merge into.
Line slide(const Line &tiles) {
    Line moved{};
    int cursor = 0;
    for (int step = 0; step < n; step++) {
        if (tiles[step] == 0) continue;
        if (moved[cursor] == tiles[step]) {
            moved[cursor++] *= 2;
        } else {
            if (moved[cursor] != 0) cursor++;
            moved[cursor] = tiles[step];
        }
    }
    return moved;
}
