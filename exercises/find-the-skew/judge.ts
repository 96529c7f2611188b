const upTo = (most: number): number => 1 + Math.floor(Math.random() * most);

export function generate(criterion: string, size: number): [number[]] {
  const usual = criterion === "large" ? 100 : 8;
  const partition = (): number => usual * (Math.random() < 0.25 ? upTo(60) : upTo(4));
  return [Array.from({ length: size + 2 }, partition)];
}
