import type { ReactNode } from "react";
import { RunViews } from "../running/RunViews.tsx";
import { Compare } from "../views/Compare.tsx";
import { PreloadedViews } from "../views/on-demand.tsx";
import { Stepper } from "../views/Stepper.tsx";
import { Tables } from "../views/Tables.tsx";
import { Workbench, type WorkbenchProps } from "./Workbench.tsx";

const VIEWS = { steps: Stepper, compare: Compare, tables: Tables, run: RunViews };

/** For a block that opens on a view that others load on demand: it is drawn at build time and misses no first click. */
export function FullWorkbench(props: WorkbenchProps): ReactNode {
  return (
    <PreloadedViews value={VIEWS}>
      <Workbench {...props} />
    </PreloadedViews>
  );
}
