import { test } from "node:test";
import { assertServesCrowd } from "./crowd.mjs";

test("4,096 connections are served by default, and the next waits for a place", (t) =>
  assertServesCrowd(t, 4096, []));

test("so are 10,000, with the flag", (t) =>
  assertServesCrowd(t, 10_000, ["--max-connections", "10000"]));
