name: Teenage Shark
source: Baekjoon Online Judge, problem 19236
limits:
  memory: 512
uuid: c589251e-4673-4f3e-9eb0-0175f852b06f
