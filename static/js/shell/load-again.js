// Not a module: it must hear of a file that an update removed while this page was on its way.
{
  const loadAgain = () => {
    const [visit] = performance.getEntriesByType("navigation");
    const hasTried = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
    if (!hasTried && !document.body?.dataset.ready) location.reload();
  };
  addEventListener("unloadable", loadAgain);
  addEventListener(
    "error",
    ({ target }) => {
      // Not a preload: Firefox reports an error for one whose module is already on its way.
      const isSheet = target instanceof HTMLLinkElement && target.rel === "stylesheet";
      if (isSheet || target instanceof HTMLScriptElement) loadAgain();
    },
    true,
  );
}
