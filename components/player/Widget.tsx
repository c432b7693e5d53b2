import type { VNode } from 'preact';
import type { Language } from '../../src/i18n/catalog.ts';
import type { Captioned } from '../../src/problems/trace.ts';
import type { Kit } from './kit.ts';
import { LanguageContext } from './strings.ts';
import { Walkthrough, type WalkthroughProps } from './Walkthrough.tsx';

export interface WidgetProps extends WalkthroughProps {
  language: Language;
}

/** The root of every island. */
export function Widget<Input, Rules, Frame extends Captioned>(
  props: WidgetProps & { kit: Kit<Input, Rules, Frame> },
): VNode {
  return (
    <LanguageContext.Provider value={props.language}>
      <Walkthrough {...props} />
    </LanguageContext.Provider>
  );
}
