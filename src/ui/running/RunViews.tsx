import type { ReactNode } from "react";
import type { ViewProps } from "../live/bench.ts";

export function RunViews(_: ViewProps): ReactNode {
  return null;
}
