// Takes the empty cells out, and then merges neighbours from the wall on.
Line slide(Line tiles) {
    int count = std::remove(tiles.begin(), tiles.begin() + n, 0) - tiles.begin();
    Line moved{};
    for (int from = 0, to = 0; from < count; from++, to++) {
        moved[to] = tiles[from];
        if (from + 1 < count && tiles[from + 1] == tiles[from]) moved[to] += tiles[++from];
    }
    return moved;
}
