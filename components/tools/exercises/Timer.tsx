import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readStored, writeStored } from '../../../src/client/storage.ts';
import { useTranslate } from '../../ui/use-translate.ts';

/** A stopwatch that runs on through a reload. */
export function Timer({ name, isDone }: { name: string; isDone: boolean }): VNode {
  const t = useTranslate();
  const key = `timer:${name}`;
  const [began, setBegan] = useState(() => Number(readStored(key)) || undefined);
  const [seconds, setSeconds] = useState<number>();

  function switchTo(time?: number): void {
    writeStored(key, time);
    setBegan(time);
  }
  useEffect(() => {
    if (!began) return undefined;
    const tick = (): void => setSeconds(Math.max(Math.floor((Date.now() - began) / 1000), 0));
    tick();
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [began]);
  useEffect(() => void (isDone && switchTo()), [isDone]);

  return (
    <>
      <button onClick={() => switchTo(began ? undefined : Date.now())}>
        {t(began ? 'write.stop-timer' : 'write.start-timer')}
      </button>
      {seconds !== undefined && (
        <span role="timer">
          {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, '0')}
        </span>
      )}
    </>
  );
}
