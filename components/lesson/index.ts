// The components that every MDX page may use without importing them.
export { default as Compass } from './Compass.astro';
export { default as Contents } from './Contents.astro';
export { default as Example } from './Example.astro';
export { default as Rule } from './Rule.astro';
export { default as Source } from './Source.astro';
export { default as Start } from './Start.astro';
export { default as Term } from './Term.astro';
export { default as Value } from './Value.astro';
export { default as Widget } from './Widget.astro';
export { default as Playground } from './Playground.astro';
export { default as Predict } from './Predict.astro';
export { default as Program } from './Program.astro';
