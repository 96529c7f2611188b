import { type ComponentType, createContext, lazy, type ReactNode, Suspense, use } from "react";
import { workbenchText } from "../../text/workbench.ts";
import { Tabs } from "../controls/Tabs.tsx";
import type { ViewProps } from "../live/bench.ts";
import { gatheredViews } from "./names.ts";
import "./run-switch.css";

/** The views, where they came with the block. Elsewhere they load when one is first opened. */
export const PreloadedViews = createContext<ComponentType<ViewProps> | undefined>(undefined);

const LazyViews = lazy(async () => ({ default: (await import("./RunViews.tsx")).RunViews }));

/** Stands for each of the views that run the plan, and switches between those that share a tab. */
export function RunView({ bench }: ViewProps): ReactNode {
  const text = workbenchText(bench.locale);
  const Preloaded = use(PreloadedViews);
  const options = gatheredViews(bench.views).map((value) => ({ value, label: text.views[value] }));
  return (
    <>
      {options.length > 0 && (
        <div className="pl-run-switch">
          <Tabs
            label={text.runTab}
            look="pills"
            options={options}
            value={bench.view}
            onChange={(view) => bench.focus({ view })}
          />
        </div>
      )}
      {Preloaded ? (
        <Preloaded bench={bench} />
      ) : (
        <Suspense fallback={<p className="pl-empty pl-waiting">{text.waiting}</p>}>
          <LazyViews bench={bench} />
        </Suspense>
      )}
    </>
  );
}
