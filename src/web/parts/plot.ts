// Only what the charts use, so that the rest of Plot stays out of the bundle.
export { barY, dot, line, plot, rectY, ruleY } from '@observablehq/plot';
