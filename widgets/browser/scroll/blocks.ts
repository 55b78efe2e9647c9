/**
 * Selects what a place in the essay is counted in. The list is the same whichever side trips are
 * open, and wherever a route's guide stands.
 */
export const BLOCKS = `
  :is(article, .trip-body) > :not(.scene, .side-trip, .references, .route-guide, style, script),
  .side-trip > summary, .scene > .steps > *, article > .references li, body > footer`;
