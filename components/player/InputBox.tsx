import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Message } from '../../src/i18n/message.ts';
import { explainRefusal } from '../../src/problems/reading/refusal.ts';
import { useTranslate } from './strings.ts';
import type { Draft } from './use-draft.ts';

interface Props {
  draft: Draft<unknown>;
  notices: Message[];
  isOpen?: boolean;
}

export function InputBox({ draft, notices, isOpen }: Props): VNode {
  const t = useTranslate();
  const problemsId = useId();
  const { text, refusal } = draft;
  return (
    <div class="input-box">
      <details open={isOpen}>
        <summary>{t('player.show-input')}</summary>
        <textarea
          aria-label={t('player.input')}
          aria-invalid={!!refusal}
          aria-describedby={problemsId}
          rows={Math.max(text.split('\n', 12).length, 4)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={(event) => draft.setText(event.currentTarget.value)}
        />
      </details>
      <div id={problemsId} aria-live="polite">
        {refusal ? (
          <p class="refusal">
            {t(explainRefusal(refusal))} {t('player.stale')}
          </p>
        ) : (
          [...draft.notices, ...notices].map((notice) => <p class="notice">{t(notice)}</p>)
        )}
      </div>
    </div>
  );
}
