name: Teenage Shark
source: Baekjoon Online Judge, problem 19236
source_url: https://www.acmicpc.net/problem/19236
limits:
  memory: 512
