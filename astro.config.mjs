import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import remarkGfm from 'remark-gfm';
import { runtimes } from './src/checker/browser/build/integration.ts';
import { EARLY_SCRIPT, hashForCsp } from './src/site/inline-scripts.ts';
import { CODE_THEMES } from './src/site/highlight.ts';

export default defineConfig({
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
      ],
      // Shiki's colours and the boards' positions are style attributes.
      styleDirective: { resources: ["'self'", { resource: "'unsafe-inline'", kind: 'attribute' }] },
      scriptDirective: { resources: ["'self'"], hashes: [hashForCsp(EARLY_SCRIPT)] },
    },
  },
  integrations: [mdx(), preact(), runtimes()],
  markdown: {
    shikiConfig: CODE_THEMES,
    // Astro's default processor runs no remark plugins.
    processor: unified({ gfm: false, remarkPlugins: [[remarkGfm, { singleTilde: false }]] }),
  },
});
