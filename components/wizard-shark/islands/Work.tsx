import type { VNode } from 'preact';
import { countWork } from '../../../src/problems/wizard-shark/work.ts';
import { Widget, type WidgetProps } from '../../player/Widget.tsx';
import { WorkMeter, type Props } from '../../work/WorkMeter.tsx';
import { kit } from '../kit.ts';

const meter = { countWork } as Pick<Props, 'countWork'>;

export default function Island(props: WidgetProps): VNode {
  return (
    <Widget kit={kit} {...props} drawAbove={(input) => <WorkMeter input={input} {...meter} />} />
  );
}
