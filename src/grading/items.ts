import type { CatalogSpec } from "../planner/catalog/table.ts";
import type { Language, QueryRequest } from "../planner/session/request.ts";
import type { Locale } from "../text/index.ts";
import type { Answer } from "./answer.ts";
import type { SubjectName } from "./implement/subjects/subject.ts";
import type { ItemOutline } from "./progress/standing.ts";
import type { Goal } from "./schema/exercise.ts";
import type { QuestionFile } from "./schema/quiz.ts";

/** A question or exercise as it is graded: plain data in one locale, with its files and catalog read in. */
interface Graded<Kind extends string, Key> extends ItemOutline {
  readonly kind: Kind;
  readonly locale: Locale;
  /** All that gives the answer away. An assessed item ships without it. */
  readonly key?: (Key & { readonly explanation?: string | undefined }) | undefined;
}

interface Asked<Kind extends string, Key> extends Graded<Kind, Key> {
  readonly prompt: string;
}

export interface Option {
  readonly id: string;
  readonly text: string;
}

export interface ChoiceQuestion
  extends Asked<"choice", { readonly options: readonly { id: string; correct: boolean; feedback: string }[] }> {
  readonly multiple: boolean;
  readonly options: readonly Option[];
}

export interface OrderQuestion extends Asked<"order", { readonly order: readonly string[] }> {
  readonly options: readonly Option[];
}

type Written<Kind extends QuestionFile["kind"]> = Extract<QuestionFile, { kind: Kind }>;

export interface NumberQuestion extends Asked<"number", Pick<Written<"number">, "answer" | "tolerance" | "mistakes">> {
  readonly unit?: string | undefined;
}

export type TextQuestion = Asked<"text", Pick<Written<"text">, "answer" | "mistakes">>;

export interface PredictQuestion
  extends Asked<"predict", Pick<Written<"predict">, "expect">>,
    Pick<Written<"predict">, "ask" | "query" | "language" | "of" | "sizes" | "conf" | "vary"> {
  readonly catalog: CatalogSpec;
}

export type Question = ChoiceQuestion | OrderQuestion | NumberQuestion | TextQuestion | PredictQuestion;

export interface Quiz {
  readonly id: string;
  readonly title: string;
  readonly questions: readonly Question[];
}

export interface WrongAnswer {
  readonly answer: Answer;
  readonly fails: string;
  readonly feedback: string;
}

interface Task<Kind extends string, Key = unknown>
  extends Graded<Kind, Key & { readonly solutions: readonly Answer[]; readonly wrong: readonly WrongAnswer[] }> {
  readonly title: string;
  readonly task: string;
  readonly hints: readonly string[];
  /** One for each language that is offered, the main one first. So too are the key's solutions. */
  readonly starters: readonly Answer[];
}

export interface Scenario {
  readonly id: string;
  readonly label?: string | undefined;
  readonly sizes: Readonly<Record<string, number>>;
}

export interface TuneExercise extends Task<"tune"> {
  readonly language: Language;
  readonly catalog: CatalogSpec;
  readonly conf: Readonly<Record<string, string>>;
  readonly permit: readonly string[];
  readonly scenarios: readonly [Scenario, ...Scenario[]];
  readonly goals: readonly Goal[];
  readonly unique: Readonly<Record<string, string>>;
  readonly copies: Readonly<Record<string, string>>;
}

export interface RepairExercise extends Task<"repair"> {
  readonly request: QueryRequest;
}

export interface ImplementExercise extends Task<"implement", { readonly judge?: string | undefined }> {
  readonly api: string;
  readonly function: string;
  readonly subject?: SubjectName | undefined;
  readonly criteria: readonly { id: string; label: string; weight: number; cases: number }[];
}

export type Exercise = TuneExercise | RepairExercise | ImplementExercise;

export type Item = Question | Exercise;

/** An item as the site gets it. */
export function shipped<T extends Item>(item: T): T {
  if (!item.assessed) return item;
  if (item.kind !== "tune") return { ...item, key: undefined };
  // Which tables have rows would tell which the solution reads.
  return { ...item, key: undefined, catalog: { tables: item.catalog.tables.map(({ rows: _, ...table }) => table) } };
}
