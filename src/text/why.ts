import type { Edit } from "../insight/alternatives/edits.ts";
import type { JoinLabel, JoinReport } from "../insight/joins.ts";
import type { DroppedHint } from "../planner/context.ts";
import type { Side, StepVerdict } from "../planner/physical/strategies/join-choice.ts";
import type { SizeDerivation } from "../planner/statistics/derivation.ts";
import { formatBytes } from "../planner/statistics/format.ts";
import { sizes as enSizes } from "./en/sizes.ts";
import { type EditWords, verdicts as en, type SideWords } from "./en/verdicts.ts";
import { type Locale, localized } from "./index.ts";
import { sizes as zhSizes } from "./zh/sizes.ts";
import { verdicts as zh } from "./zh/verdicts.ts";

export const verdictText = localized({ en, zh });

const sizeText = localized({ en: enSizes, zh: zhSizes });

export const joinTitle = ({ operator, names }: JoinLabel): string => `${operator}: ${names.left} ⋈ ${names.right}`;

function sideName({ names }: JoinLabel, side: Side, locale: Locale): string {
  return names.left === names.right ? verdictText(locale).onSide[side](names[side]) : names[side];
}

function sideWords(report: JoinReport, side: Side, locale: Locale, limit = 0n, operator = report.operator): SideWords {
  const {
    joinType,
    settings,
    [side]: { sizeInBytes },
  } = report.choice.facts;
  // "10.0 MiB, above the 10 MiB threshold" would read as a mistake.
  const tooClose = sizeInBytes !== limit && formatBytes(sizeInBytes) === formatBytes(limit);
  const exact = (bytes: bigint): string => `${bytes.toLocaleString("en")} B`;
  return {
    name: sideName(report, side, locale),
    size: tooClose ? exact(sizeInBytes) : formatBytes(sizeInBytes),
    limit: tooClose ? exact(limit) : formatBytes(limit).replace(".0 ", " "),
    joinType,
    broadcasts: operator === "BroadcastHashJoin",
    factor: settings.shuffledHashJoinFactor,
    partitions: settings.shufflePartitions,
  };
}

export interface StepSentences extends Pick<StepVerdict, "operator" | "outcome"> {
  readonly title: string;
  /** Empty for a hint that was not given, and for a step that was not reached. */
  readonly reasons: readonly string[];
}

export interface JoinSentences {
  readonly ladder: string;
  readonly steps: readonly StepSentences[];
  readonly ignoredHints: readonly string[];
}

/** JoinSelection's verdicts on one join, in words. */
export function joinSentences(report: JoinReport, locale: Locale): JoinSentences {
  const text = verdictText(locale);
  const { choice } = report;

  function reasonsFor({ reason, sides, build, outcome, operator }: StepVerdict): string[] {
    if (outcome === "notReached") return [];
    const bySide = reason === "sideQualifies" || reason === "noSideQualifies" || (reason === "hinted" && sides);
    const found = bySide
      ? (sides ?? []).map((side) =>
          text.sideReasons[side.reason](sideWords(report, side.side, locale, side.limit, operator)),
        )
      : [text.stepReasons[reason](choice.facts)];
    const built = build && text.builds[build.reason](sideWords(report, build.side, locale));
    return [...new Set([...found, built ?? ""])].filter(Boolean);
  }

  return {
    ladder: text.ladders[choice.ladder],
    steps: choice.steps.map((step) => ({
      title: text.steps[step.step],
      operator: step.operator,
      outcome: step.outcome,
      reasons: reasonsFor(step),
    })),
    ignoredHints: choice.ignoredHints.map(({ side, hint, cause }) => {
      const words = { ...sideWords(report, side, locale), broadcasts: hint === "broadcast" };
      return text.ignored(hint.toUpperCase(), words.name, text.ignoredCauses[cause](words));
    }),
  };
}

export function droppedHintSentences(hints: readonly DroppedHint[], locale: Locale): string[] {
  const text = verdictText(locale);
  const sentence = ({ name, reason, relation = "" }: DroppedHint): string =>
    text.dropped(
      relation ? `${name}(${relation})` : name,
      name.toUpperCase() === "REBALANCE" ? text.needsAdaptive : text.droppedCauses[reason](relation),
    );
  return [...new Set(hints.map(sentence))];
}

/** How one operator's estimate follows from its table or its inputs. */
export function derivationSentence(size: SizeDerivation, locale: Locale): string {
  const text = sizeText(locale);
  switch (size.rule) {
    case "fileSize":
      return text.fileSize(size.table);
    case "storedStatistic":
      return text.storedStatistic(size.table, formatBytes(size.fileSize));
    case "prunedPartitions":
      return text.prunedPartitions(size.table, size.kept, size.total);
    case "rowsTimesWidth":
      return text.rowsTimesWidth((size.rowCount ?? 1).toLocaleString("en"), size.width);
    case "sampled":
      return text.sampled(size.fraction);
    case "scaledByWidth": {
      if (size.operator === "Filter") return text.filtered;
      const scaled = text.scaledByWidth(size.inputWidth, size.outputWidth);
      return size.copies > 1 ? `${scaled} ${text.copies(size.copies)}` : scaled;
    }
    default:
      return text[size.rule];
  }
}

export function editWords(edit: Edit, join: JoinLabel, locale: Locale): EditWords {
  const text = verdictText(locale).edits;
  switch (edit.kind) {
    case "addHint":
      // A SQL hint names its side itself.
      return text.addHint(edit.code, edit.code.startsWith(".") ? sideName(join, edit.side, locale) : undefined);
    case "nameSide":
      return text.nameSide(edit.alias, sideName(join, edit.side, locale));
    case "removeHint":
      return text.removeHint(edit.code);
    case "setting":
      return text.setting(`${edit.key} = ${edit.value}`);
    case "size":
      return text.size(edit.table, formatBytes(edit.to), edit.to > edit.from, edit.stored);
  }
}
