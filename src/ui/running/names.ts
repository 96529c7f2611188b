export const RUN_VIEWS = ["results", "watch", "break", "adaptive"] as const;

export type RunViewName = (typeof RUN_VIEWS)[number];

export const isRunView = (name: string | undefined): name is RunViewName => RUN_VIEWS.some((view) => view === name);

const MOST_TABS = 6;

/** The views that share one tab, where a tab each would crowd the row. */
export function gatheredViews(offered: readonly string[]): RunViewName[] {
  const running = offered.filter(isRunView);
  return offered.length > MOST_TABS && running.length > 1 ? running : [];
}
