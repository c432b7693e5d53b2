import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../src/i18n/catalog.ts';
import type { PlaygroundKit } from '../player/kit.ts';
import { LanguageContext, useTranslate } from '../player/strings.ts';
import { useSession, type Start } from '../player/use-session.ts';
import { Walkthrough } from '../player/Walkthrough.tsx';
import { Workbench } from '../player/Workbench.tsx';
import { CopyButton } from './CopyButton.tsx';
import { Sources, type Preset } from './Sources.tsx';
import { StateText } from './StateText.tsx';
import { useAddress } from './use-address.ts';

export interface PlaygroundProps extends Start {
  language: Language;
  presets: Preset[];
}

type Props = PlaygroundProps & { kit: PlaygroundKit };

function Bench({ kit, presets, ...start }: Props): VNode {
  const t = useTranslate();
  const [isAsking, setIsAsking] = useState(false);
  const session = useSession(kit, start, isAsking ? Object.keys(kit.questions)[0] : undefined);
  const address = useAddress(session, `widget:${kit.problem.slug}/playground`);
  const { trace, cursor } = session;
  return (
    <>
      {address.isDamaged && (
        <p class="refusal" role="alert">
          {t('playground.damaged')}
        </p>
      )}
      <Sources kit={kit} session={session} presets={presets}>
        <CopyButton
          label="playground.copy-link"
          text={() => new URL(`#${address.fragment()}`, location.href).href}
        />
        <button aria-pressed={isAsking} onClick={() => setIsAsking(!isAsking)}>
          {t('playground.ask')}
        </button>
      </Sources>
      <Workbench session={session}>
        <Walkthrough session={session} />
      </Workbench>
      {trace && <StateText kit={kit} trace={trace} index={cursor.index} />}
    </>
  );
}

export function Playground(props: Props): VNode {
  return (
    <LanguageContext.Provider value={props.language}>
      <Bench {...props} />
    </LanguageContext.Provider>
  );
}
