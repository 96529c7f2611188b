import type { ReactNode } from "react";
import { Workbench, type WorkbenchProps } from "../live/Workbench.tsx";
import { PreloadedViews } from "./RunView.tsx";
import { RunViews } from "./RunViews.tsx";

/** A block that opens on a run. With its views at hand, it is drawn at build time and misses no first click. */
export function RunningWorkbench(props: WorkbenchProps): ReactNode {
  return (
    <PreloadedViews value={RunViews}>
      <Workbench {...props} />
    </PreloadedViews>
  );
}
