import createClient from "openapi-fetch";
import type { paths } from "./teenshark.js";

type Run = { output: string } | { crashed: true } | { exceeded: "time" | "memory" | "output" };

/** Returns a reply's data, or throws its problem. */
function unwrap<T>({ data, error }: { data?: T; error?: { code: string; detail: string } }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

export function connect(baseUrl: string) {
  const api = createClient<paths>({ baseUrl });
  return {
    /** Plays a game. `choose` picks among the fish in reach, which come best first. */
    async play(board: string, choose: (fish: number[]) => number) {
      let round = unwrap(await api.POST("/step", { body: { board } }));
      const eaten = [round.eaten.fish];
      while (!round.done) {
        const fish = choose(round.legal_moves.map((move) => move.fish));
        const move = round.legal_moves.find((move) => move.fish === fish);
        if (!move) throw new Error(`fish ${fish} is out of reach`);
        round = unwrap(await api.POST("/step", { body: { state: round.state, move } }));
        eaten.push(round.eaten.fish);
      }
      return { eaten, score: round.eaten.score };
    },

    /** Judges a program on the suite. `run` is your sandbox. */
    async judge(run: (input: string) => Promise<Run>) {
      const { tests } = unwrap(await api.GET("/tests"));
      const cases = [];
      for (const { input } of tests) cases.push({ input, ...(await run(input)) });
      return unwrap(await api.POST("/check", { body: { cases } }));
    },
  };
}
