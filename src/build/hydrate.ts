import { h, hydrate, type ComponentType } from 'preact';
import { parsed } from '../site/parsed.ts';

type Wake = (Island: ComponentType, props: object, slots: { default?: string }) => Promise<void>;

/** Stands in for @astrojs/preact's own client, less the signals and named slots that we never use. */
export default function hydrator(element: HTMLElement): Wake {
  return async (Island, props, { default: html }) => {
    await parsed;
    // A task for each island, so that waking several never blocks a tap for long.
    await new Promise((wake) => setTimeout(wake));

    const slot = html && h('astro-slot', { dangerouslySetInnerHTML: { __html: html } });
    if (element.hasAttribute('ssr')) hydrate(h(Island, props, slot), element);
  };
}
