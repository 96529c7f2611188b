export const site = {
  tools: "Tools",
  lessons: "Lessons",
  pages: { playground: "Playground", "read-a-plan": "Read your own plan", progress: "Your progress", review: "Review" },
  asides: { note: "Note", tip: "Tip", caution: "Caution", danger: "Danger" },
  offline: {
    save: "Save for offline use",
    saving: "Saving the course…",
    saved: "The course is saved on this device.",
    remove: "Remove the saved copy",
    update: "Load the new version",
    outdated: "A new version of the course is ready. Your progress stays.",
    failed: "The course could not be saved. Check the connection and the free space, and try again.",
  },
};
