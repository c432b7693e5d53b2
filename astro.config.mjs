import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import remarkGfm from 'remark-gfm';
import { CODE_THEMES } from './src/site/highlight.ts';

export default defineConfig({
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [mdx(), preact()],
  markdown: {
    shikiConfig: CODE_THEMES,
    // Astro's default processor runs no remark plugins.
    processor: unified({ gfm: false, remarkPlugins: [[remarkGfm, { singleTilde: false }]] }),
  },
});
