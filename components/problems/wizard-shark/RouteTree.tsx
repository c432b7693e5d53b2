import { clsx } from 'clsx';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { abbreviate } from '../../../src/problems/wizard-shark/abbreviate.ts';
import { leadsTo, listLevels, type Branch } from '../../../src/problems/wizard-shark/branches.ts';
import type { Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { arrowsOf, nameNth, nameRoute } from '../../../src/problems/wizard-shark/route-names.ts';
import { GesturesContext } from '../../board/gestures.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useRovingFocus } from '../../ui/use-roving-focus.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Catch } from './Standing.tsx';
import './RouteTree.css';

interface Props {
  frame: Frame;
  /** The route, or the start of one, that the board shows. */
  shown: number;
  onPick(code: number): void;
}

/** Across the tree, which is 8 wide: the middle of the root, or of a branch's box. */
const across = (code: number): number => (code ? (code % 10) * 2 - 1 : 4);

/** One branch of the tree of routes, with the ways not taken at each of its steps. */
export function RouteTree({ frame, shown, onPick }: Props): VNode {
  const t = useTranslate();
  const { verdictOn } = useContext(GesturesContext);
  const levels = listLevels(frame, shown);
  const { active, handlers } = useRovingFocus(4, levels.flat().length);

  function drawEdge({ code, isReached }: Branch): VNode | false {
    const [from, to, isTaken] = [across(Math.floor(code / 10)), across(code), leadsTo(code, shown)];
    const d = `M${from},0C${from},1 ${to},1 ${to},2`;
    return (isReached || isTaken) && <path class={clsx(isTaken && 'taken')} d={d} />;
  }

  function drawBranch(branch: Branch, index: number): VNode {
    const { code, first, caught, isCut, isBest, isReached } = branch;
    const look = isReached ? isCut && 'cut' : 'untried';
    const verdict = (isCut || code === first) && verdictOn?.('panel', first);
    const words = [
      nameRoute(code),
      isCut && isReached && t(frame.cutName ?? 'wizard.key.cut'),
      caught !== undefined && t('wizard.catches', { caught: abbreviate(caught) }),
      isBest && t('wizard.key.best'),
    ];
    return (
      <div>
        <button
          class={clsx('node', look, verdict, { best: isBest, taken: leadsTo(code, shown) })}
          data-index={index}
          tabIndex={index === active ? 0 : -1}
          aria-label={words.filter(Boolean).join(', ')}
          aria-current={leadsTo(code, shown)}
          onClick={() => onPick(code)}
        >
          {arrowsOf(code).at(-1)}
          <b>{code}</b>
        </button>
        <Catch caught={caught} />
      </div>
    );
  }

  return (
    <div
      class="tree"
      role="toolbar"
      aria-label={t('wizard.routes', { count: frame.routes.length })}
      {...handlers}
    >
      <Icon name="shark" />
      {levels.map((branches, step) => (
        <div class="level" key={branches[0]?.code ?? -step}>
          <svg viewBox="0 0 8 2" preserveAspectRatio="none" aria-hidden="true">
            {branches.map(drawEdge)}
          </svg>
          {branches.map((branch, index) => drawBranch(branch, step * 4 + index))}
          {branches.length === 0 && <p>{t('wizard.nth-step', { step: nameNth(step + 1) })}</p>}
        </div>
      ))}
    </div>
  );
}

/** All 64 routes, to be read like a page of a dictionary. */
export function RouteList({ frame, shown }: Omit<Props, 'onPick'>): VNode {
  const t = useTranslate();
  return (
    <ol class="route-list" aria-label={t('wizard.routes', { count: frame.routes.length })}>
      {frame.routes.map(({ code, isValid, isBest }) => (
        <li class={clsx(isBest && 'best', shown && leadsTo(shown, code) && 'taken')}>
          {isValid ? code : <s>{code}</s>}
        </li>
      ))}
    </ol>
  );
}
