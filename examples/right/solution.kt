// Baekjoon 12100: turn the board a quarter, then slide left.
fun slidLeft(row: IntArray): IntArray {
    val result = IntArray(row.size)
    var cursor = 0
    for (tile in row) {
        if (tile == 0) continue
        when (result[cursor]) {
            0 -> result[cursor] = tile
            tile -> result[cursor++] = tile * 2
            else -> result[++cursor] = tile
        }
    }
    return result
}

fun search(start: List<IntArray>, movesLeft: Int): Int {
    if (movesLeft == 0) return start.maxOf { row -> row.maxOf { it } }
    val n = start.size
    var board = start
    var best = 0
    repeat(4) {
        board = List(n) { row -> IntArray(n) { column -> board[n - 1 - column][row] } }
        best = maxOf(best, search(board.map { slidLeft(it) }, movesLeft - 1))
    }
    return best
}

fun main() {
    val input = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    val n = input.nextToken().toInt()
    println(search(List(n) { IntArray(n) { input.nextToken().toInt() } }, 5))
}
