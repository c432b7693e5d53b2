import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JUDGE_CHOICE, watchChoice } from '../../src/client/choices.ts';
import type { Translate } from '../../src/i18n/translate.ts';
import type { Judge } from '../../src/judges/judge.ts';
import { findJudge, JUDGES, nameJudge } from '../../src/judges/registry.ts';

export function useJudge(): Judge {
  const [id, setId] = useState<string>();
  useLayoutEffect(() => watchChoice(JUDGE_CHOICE, setId), []);
  return findJudge(id);
}

/** `setUpChoice` hears it, so it needs no island. */
export function JudgePicker({ t }: { t: Translate }): VNode {
  return (
    <label class="judge-picker needs-script">
      {t('judge.choose')}
      <select name={JUDGE_CHOICE.key} autocomplete="off" value={useJudge().id}>
        {JUDGES.map((judge) => (
          <option value={judge.id}>{t(nameJudge(judge))}</option>
        ))}
      </select>
    </label>
  );
}
