# Moves written inline in a loop over all 1024 sequences, with no functions at all.
from itertools import product

N = int(input())
origin = []
for _ in range(N):
    origin.append(list(map(int, input().split())))

result = 0
for order in product("LRUD", repeat=5):
    arr = [row[:] for row in origin]
    for d in order:
        for k in range(N):
            # take out one line
            if d == "L" or d == "R":
                nums = [x for x in arr[k] if x != 0]
            else:
                nums = [arr[r][k] for r in range(N) if arr[r][k] != 0]
            if d == "R" or d == "D":
                nums.reverse()

            line = []
            idx = 0
            while idx < len(nums):
                if idx + 1 < len(nums) and nums[idx] == nums[idx + 1]:
                    line.append(nums[idx] * 2)
                    idx += 2
                else:
                    line.append(nums[idx])
                    idx += 1
            line += [0] * (N - len(line))

            # put it back
            if d == "L":
                arr[k] = line
            elif d == "R":
                arr[k] = line[::-1]
            elif d == "U":
                for r in range(N):
                    arr[r][k] = line[r]
            else:
                for r in range(N):
                    arr[N - 1 - r][k] = line[r]
    for row in arr:
        if max(row) > result:
            result = max(row)

print(result)
