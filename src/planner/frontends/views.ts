import { PlanError } from "../errors.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import type { Session } from "../session/session.ts";
import type { Span } from "../tree/node.ts";

export const GLOBAL_VIEWS = "global_temp";

export const viewExists = (session: Session, nameParts: readonly string[]): boolean =>
  session.context.catalog.views.has(nameParts.join(".").toLowerCase());

/** Names an analyzed plan for the rest of the script. */
export function createView(
  session: Session,
  nameParts: readonly string[],
  child: LogicalPlan,
  { replace, span, keptAsText }: { readonly replace: boolean; readonly span: Span; readonly keptAsText?: boolean },
): void {
  if (!replace && viewExists(session, nameParts)) {
    const message = `The view ${nameParts.join(".")} already exists. Replace it, or choose another name.`;
    throw new PlanError("TEMP_TABLE_OR_VIEW_ALREADY_EXISTS", message, span);
  }
  session.putView(nameParts, { kind: "View", nameParts, child, keptAsText, span });
}
