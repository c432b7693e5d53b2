import type { MessageKey } from '../i18n/catalog.ts';

/** How much one right way of solving does on one input. */
export interface Work {
  method: MessageKey;
  count: bigint;
}
