// Baekjoon 12100: turn the board a quarter, then slide left.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type board [20][20]int

var n int

func rotated(from *board) (to board) {
	for i := 0; i < n*n; i++ {
		to[i%n][n-1-i/n] = from[i/n][i%n]
	}
	return
}

func slidLeft(from *board) (to board) {
	for row := 0; row < n; row++ {
		filled, open := 0, 0
		for _, tile := range from[row][:n] {
			if tile != 0 && tile == open {
				to[row][filled-1], open = tile*2, 0
			} else if tile != 0 {
				to[row][filled], open = tile, tile
				filled++
			}
		}
	}
	return
}

func search(current board, movesLeft int) (best int) {
	for i := 0; i < n*n; i++ {
		if current[i/n][i%n] > best {
			best = current[i/n][i%n]
		}
	}
	for turn := 0; turn < 4 && movesLeft > 0; turn++ {
		current = rotated(&current)
		if found := search(slidLeft(&current), movesLeft-1); found > best {
			best = found
		}
	}
	return
}

func main() {
	input := bufio.NewReader(os.Stdin)
	var start board
	fmt.Fscan(input, &n)
	for i := 0; i < n*n; i++ {
		fmt.Fscan(input, &start[i/n][i%n])
	}
	fmt.Println(search(start, 5))
}
