import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { homeOf } from '../../../src/problems/problem.ts';
import { MAIN_METHOD } from '../../../src/problems/trace.ts';
import type { Definition } from '../../player/definition.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { Setup } from '../../player/state.ts';
import { useSession } from '../../player/use-session.ts';
import { Player } from '../../player/Player.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { JudgePicker, useJudge } from '../../ui/JudgePicker.tsx';
import { Sources, type Preset } from './Sources.tsx';
import { StateText } from './StateText.tsx';
import { useAddress } from './use-address.ts';
import { createIsland } from '../../problems/registry.tsx';
import './playground.css';

interface Props extends Setup {
  definition: Definition;
  presets: Preset[];
}

function Playground({ definition, presets, ...setup }: Props): VNode {
  const t = useTranslate();
  const methods = [MAIN_METHOD, ...Object.keys(definition.methods)];
  const key = `widget:${homeOf(definition.problem)}/playground`;
  const session = useSession(definition, { ...setup, methods }, key);
  const { state, send, link, trace, mistake, ask } = session;
  const [question] = Object.keys(definition.questions);
  useAddress(session, link);
  const judge = useJudge();
  useLayoutEffect(() => send({ type: 'judge', id: judge.id }), [judge]);

  return (
    <>
      {state.isDamaged && (
        <p class="refusal" role="alert">
          {t('playground.damaged')}
        </p>
      )}
      <Sources session={session} presets={presets}>
        <CopyButton
          label="playground.copy-link"
          text={() => new URL(`#${link}`, location.href).href}
          isIdle={!!session.refusal}
        />
        {question && (
          <button
            aria-pressed={!!ask}
            onClick={() => send({ type: 'choose', asks: ask ? undefined : question })}
          >
            {t('playground.ask')}
          </button>
        )}
        <select
          aria-label={t('playground.compare')}
          value={mistake?.id ?? ''}
          onChange={(event) =>
            send({ type: 'choose', mistake: event.currentTarget.value || undefined })
          }
        >
          <option value="">{t(mistake ? 'playground.no-compare' : 'playground.compare')}</option>
          {definition.problem.mistakes.map(({ id }) => (
            <option value={id}>{t(`mistake.${id}`)}</option>
          ))}
        </select>
      </Sources>
      <Player session={session} layers={[...Object.values(definition.layers).flat(), 'answer']} />
      <p class="sources needs-script">
        <JudgePicker t={t} />
        <CopyButton
          label="playground.copy-input"
          text={() => judge.write(definition.problem, [session.input])}
          isIdle={!!session.refusal}
        />
      </p>
      {trace && !mistake && (
        <StateText definition={definition} trace={trace} moment={state.moment} />
      )}
    </>
  );
}

export default createIsland(Playground);
