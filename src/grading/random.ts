import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Seeded draws, so that the page and the command see the same variants, tables and cases. */
export interface Random {
  /** Both ends are included. */
  integer(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** FNV-1a. It tells texts apart; it keeps no secret. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(hashText(seed));
  // The first draws from neighbouring seeds are alike.
  generator.jump();
  const integer = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    integer,
    chance: (probability) => integer(0, 999) < probability * 1000,
    pick: <T>(choices: readonly T[]) => choices[integer(0, choices.length - 1)] as T,
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: integer(0, 2 ** 30) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
