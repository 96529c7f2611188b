import { PlanError } from "../../../errors.ts";
import { alias, cast } from "../../../expressions/build.ts";
import { output } from "../../../logical/output.ts";
import type { LogicalPlan } from "../../../logical/plan.ts";
import { plans } from "../../../logical/tree.ts";
import type { Session } from "../../../session/session.ts";
import type { Span } from "../../../tree/node.ts";
import type { DataType } from "../../../types/data-type.ts";
import { checkDistinct } from "../../nodes.ts";
import { createView, viewExists } from "../../views.ts";

/** A view made in SQL keeps its query and its columns, and Spark resolves the query afresh at each use. */
interface StoredView {
  readonly query: LogicalPlan;
  readonly columns: readonly { readonly name: string; readonly source: string; readonly type: DataType }[];
  /** The names that it reads. Each stays a view or a table, as it was when this view was made. */
  readonly views: readonly string[];
  readonly tables: readonly string[];
  readonly span: Span;
}

/** By the body of each view. */
const storedViews = new WeakMap<LogicalPlan, StoredView>();

/** The names of the tables and views that a query reads. */
function namesRead(query: LogicalPlan): string[] {
  const own = plans.collect(query, "UnresolvedRelation").map(({ nameParts }) => nameParts.join("."));
  const inSubqueries = plans.collectExpressions(query, "UnresolvedSubquery").flatMap(({ plan }) => namesRead(plan));
  const hidden = plans
    .collect(query, "UnresolvedWith")
    .flatMap(({ definitions }) => definitions.flatMap(({ nameParts }) => nameParts));
  return [...own, ...inSubqueries].filter((name) => !hidden.includes(name)).map((name) => name.toLowerCase());
}

function bodyOf(view: StoredView, child: LogicalPlan, session: Session): LogicalPlan | undefined {
  const given = output(child);
  const projectList = view.columns.flatMap(({ name, source, type }, index) => {
    const column =
      given[index]?.name === source
        ? given[index]
        : given.find((each) => each.name.toLowerCase() === source.toLowerCase());
    return column ? [alias(cast(column, type), name, session.context.nextId())] : [];
  });
  const body: LogicalPlan = { kind: "Project", projectList, child, span: view.span };
  storedViews.set(body, view);
  return projectList.length === view.columns.length ? body : undefined;
}

function currentBody(view: StoredView, session: Session): LogicalPlan | undefined {
  const restore = session.checkpoint();
  try {
    for (const table of view.tables) session.dropView([table]);
    return bodyOf(view, session.analyze(view.query), session);
  } catch (error) {
    if (error instanceof PlanError) return undefined;
    throw error;
  } finally {
    restore();
  }
}

/** Brings the views that read a table or view up to date with it, and drops those that no longer resolve. */
export function refreshViewsOf(
  kind: "views" | "tables",
  name: string,
  session: Session,
  path: readonly string[] = [],
): void {
  for (const { nameParts, plan } of session.context.catalog.views.values()) {
    const view = plan.kind === "View" ? storedViews.get(plan.child) : undefined;
    if (!view?.[kind].some((read) => read === name.toLowerCase() || read.endsWith(`default.${name.toLowerCase()}`)))
      continue;
    const reader = nameParts.join(".").toLowerCase();
    if (path.includes(reader))
      throw new PlanError("RECURSIVE_VIEW", `The view ${reader} would read itself.`, view.span);
    const body = currentBody(view, session);
    if (body) createView(session, nameParts, body, { replace: true, keptAsText: true, span: view.span });
    else session.dropView(nameParts);
    refreshViewsOf("views", reader, session, [...path, reader]);
  }
}

interface ViewOptions {
  readonly names?: readonly string[] | undefined;
  readonly replace: boolean;
  readonly span: Span;
}

export function storeView(
  session: Session,
  nameParts: readonly string[],
  query: LogicalPlan,
  options: ViewOptions,
): void {
  const { names, span } = options;
  const child = session.analyze(query);
  const columns = output(child).map(({ name, type }, index) => ({ name: names?.[index] ?? name, source: name, type }));
  if (names && names.length !== columns.length) {
    const message = `The view names ${names.length} columns, but its query has ${columns.length}.`;
    throw new PlanError("CREATE_VIEW_COLUMN_ARITY_MISMATCH", message, span);
  }
  checkDistinct(
    columns.map(({ name }) => name),
    span,
  );
  const { views = [], tables = [] } = Object.groupBy(namesRead(query), (name) =>
    viewExists(session, [name]) ? "views" : "tables",
  );
  createView(session, nameParts, bodyOf({ query, columns, views, tables, span }, child, session) ?? child, {
    ...options,
    keptAsText: true,
  });
  refreshViewsOf("views", nameParts.join("."), session);
}
