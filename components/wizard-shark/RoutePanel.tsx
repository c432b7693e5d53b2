import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { abbreviate } from '../../src/problems/wizard-shark/abbreviate.ts';
import { firstDifference } from '../../src/problems/wizard-shark/captions.ts';
import type { Frame, ListedRoute } from '../../src/problems/wizard-shark/frame.ts';
import { DIGIT_DIRECTIONS } from '../../src/problems/wizard-shark/rules.ts';
import { ARROWS, type ScoredRoute } from '../../src/problems/wizard-shark/tank.ts';
import { classes } from '../player/classes.ts';
import { GesturesContext } from '../player/gestures.ts';
import { useTranslate } from '../player/strings.ts';
import { indexOfItem, useRovingFocus } from '../player/use-roving-focus.ts';

interface Props {
  frame: Frame;
  pointed?: number;
  onPoint(index: number | undefined): void;
}

/** The winner above its nearest rival, with whatever decides between them marked. */
function Duel({ winner, rival }: { winner: ScoredRoute; rival: ScoredRoute }): VNode {
  const t = useTranslate();
  const isTie = winner.caught === rival.caught;
  const deciding = isTie ? firstDifference(winner, rival) : -1;
  const row = (route: ScoredRoute, role: 'winner' | 'rival'): VNode => (
    <tr>
      <th scope="row">{t(`wizard.${role}`)}</th>
      {[...`${route.code}`].map((digit, place) => (
        <td class={classes(place === deciding && 'deciding')}>
          {digit} {ARROWS[DIGIT_DIRECTIONS[Number(digit) - 1]]}
        </td>
      ))}
      <td class={classes(!isTie && 'deciding')}>
        {t('wizard.catches', { caught: abbreviate(route.caught) })}
      </td>
    </tr>
  );
  return (
    <table class="duel">
      <tbody>
        {row(winner, 'winner')}
        {row(rival, 'rival')}
      </tbody>
    </table>
  );
}

export function RoutePanel({ frame, pointed, onPoint }: Props): VNode {
  const t = useTranslate();
  const { routes, winner, rival } = frame;
  const { active, handlers } = useRovingFocus(8, routes.length);
  const { pickRoute, verdictOn } = useContext(GesturesContext);
  const point = (event: Event): void => onPoint(indexOfItem(event.target));

  function drawRoute({ code, isValid, isBest, caught }: ListedRoute, index: number): VNode {
    const scoredState = code === winner?.code ? 'winner' : isBest ? 'best' : 'scored';
    const state = !isValid ? 'invalid' : caught === undefined ? 'valid' : scoredState;
    return (
      <button
        class={classes('route', state, index === pointed && 'pointed', verdictOn?.('routes', code))}
        data-index={index}
        tabIndex={index === active ? 0 : -1}
        aria-label={t(`wizard.route.${state}`, {
          route: `${code}`,
          caught: abbreviate(caught ?? 0n),
        })}
        onClick={() => pickRoute?.(code)}
        onFocus={point}
        onPointerEnter={point}
      >
        {code} {caught !== undefined && <b>{abbreviate(caught)}</b>}
      </button>
    );
  }

  return (
    <>
      <div
        class="routes"
        role="toolbar"
        aria-label={t('wizard.routes')}
        onPointerLeave={(event) => event.pointerType === 'mouse' && onPoint(undefined)}
        onFocusOut={() => onPoint(undefined)}
        {...handlers}
      >
        {routes.map(drawRoute)}
      </div>
      {winner?.code && rival ? (
        <Duel winner={winner} rival={rival} />
      ) : (
        <p class="digit-key">{t('wizard.digits')}</p>
      )}
    </>
  );
}
