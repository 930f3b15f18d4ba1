// Not a module: it must hear of a file that an update removed while this page was on its way.
addEventListener(
  "error",
  ({ target }) => {
    const isFile = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
    if (!isFile || document.body?.dataset.ready) return;
    const [visit] = performance.getEntriesByType("navigation");
    const hasTried = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
    if (!hasTried) location.reload();
  },
  true,
);
