import type { VNode } from 'preact';

/** A drawing from the page's sprite sheet (`src/layouts/Sprites.astro`). */
export function Icon({ name, class: look = '' }: { name: string; class?: string }): VNode {
  return (
    <svg class={`icon ${look}`} aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}
