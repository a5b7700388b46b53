#include <iostream>
using namespace std;
struct Cell { int num; bool merged; };
Cell board[20][20], orig[20][20];
int N, answer;
void turn() {
	Cell t[20][20];
	for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) t[j][N-1-i] = board[i][j];
	for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) board[i][j] = t[i][j];
}
void goLeft() {
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) board[i][j].merged = false;
		for (int j = 1; j < N; j++) {
			if (board[i][j].num == 0) continue;
			int k = j;
			while (k > 0 && board[i][k-1].num == 0) { swap(board[i][k], board[i][k-1]); k--; }
			if (k > 0 && board[i][k-1].num == board[i][k].num && !board[i][k-1].merged) {
				board[i][k-1].num *= 2;
				board[i][k-1].merged = true;
				board[i][k].num = 0;
			}
		}
	}
}
int main() {
	cin >> N;
	for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) cin >> orig[i][j].num;
	for (int s = 0; s < 1024; s++) {
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) board[i][j] = orig[i][j];
		for (int m = 0, b = s; m < 5; m++, b /= 4) {
			for (int r = 0; r < b % 4; r++) turn();
			goLeft();
		}
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) answer = max(answer, board[i][j].num);
	}
	cout << answer;
}
