/** Stands in for Pagefind's interface, which Starlight would load on every page, until the learner opens search. */
export class PagefindUI {
  constructor(options) {
    const dialog = document.querySelector(options.element).closest("dialog");
    const load = async () => {
      const pagefind = await import("@pagefind/default-ui");
      new pagefind.PagefindUI(options);
      dialog.querySelector("input").focus();
    };
    if (dialog.open) load();
    else dialog.addEventListener("focusin", load, { once: true });
  }
}
