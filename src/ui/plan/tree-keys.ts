import type { Card } from "./layout.ts";

/** What a key does in a tree, after the ARIA tree pattern. */
export function treeAction(key: string, card: Card, cards: readonly Card[]): Card | "fold" | "select" | undefined {
  const index = cards.indexOf(card);
  const open = card.node.children.length > 0 && card.hidden === 0;
  switch (key) {
    case "ArrowDown":
      return cards[index + 1] ?? card;
    case "ArrowUp":
      return cards[index - 1] ?? card;
    case "ArrowLeft":
      return open ? "fold" : (card.parent ?? card);
    case "ArrowRight":
      return card.hidden > 0 ? "fold" : open ? cards[index + 1] : card;
    case "Home":
      return cards[0];
    case "End":
      return cards.at(-1);
    case "Enter":
    case " ":
      return "select";
    default:
      return undefined;
  }
}
