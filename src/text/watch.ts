import type { Film } from "../insight/running/watch/film.ts";
import type { Step } from "../insight/running/watch/script.ts";
import { watch as en } from "./en/watch.ts";
import { type Locale, localized } from "./index.ts";
import { verdictText } from "./why.ts";
import { watch as zh } from "./zh/watch.ts";

export const watchText = localized({ en, zh });

function ending({ harm, products, work }: Film, text: typeof en): string[] {
  if (!harm) return [text.end(products.length, work.comparisons, work.probes)];
  const found = [
    ...(harm.lost > 0 ? [text.lost(harm.lost, harm.expected)] : []),
    ...(harm.wrong > 0 ? [text.wrong(harm.wrong)] : []),
  ];
  return [...(found.length > 0 ? found : [text.lucky]), text.experiment];
}

/** What happens in one step of a film, in words. */
export function caption(film: Film, { action, focus }: Step, locale: Locale): string {
  const text = watchText(locale);
  const { keyNames } = film;
  const { onSide } = verdictText(locale);
  const { left, right } = film.names;
  const names = left === right ? { left: onSide.left(left), right: onSide.right(right) } : film.names;
  const [first, second] = focus.map((index) => film.tokens[index]);
  const [a, b] = [first?.key ?? "null", second?.key ?? "null"];
  switch (action.kind) {
    case "scan":
      if (!action.apart) return text.scan;
      return `${text.scan} ${text.apart(a, first?.stops[0]?.task ?? 0, second?.stops[0]?.task ?? 0)}`;
    case "shuffle":
      return text.shuffle(action.task, names[action.side], keyNames[action.side], film.tasks.join);
    case "broadcast":
    case "replicate":
    case "build":
      return text[action.kind](names[action.side]);
    case "stay":
      return text.stay[action.because](names[action.side]);
    case "sort":
      return text.sort(names[action.side], keyNames[action.side]);
    case "noSort":
      return text.noSort[action.because](names[action.side]);
    case "compare":
      if (second?.key === null) return text.nullKey;
      if (action.order === 0) return text.equal(a);
      return action.order < 0
        ? text.behind(a, b, names[first?.side ?? "left"])
        : text.behind(b, a, names[second?.side ?? "right"]);
    case "probe":
      return first?.key === null ? text.nullKey : text.probe(a, focus.length - 1);
    case "pair":
      return text.pair(a, b, action.matched);
    case "sameKey":
      return text.sameKey(a);
    case "passed":
      return first?.key === null && film.operator === "SortMergeJoin" ? text.nullKey : text.passed(a);
    case "alone":
      return text.alone(a, film.joinType);
    case "end":
      return ending(film, text).join(" ");
  }
}
