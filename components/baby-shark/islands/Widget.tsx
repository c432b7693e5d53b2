import type { VNode } from 'preact';
import { Widget, type WidgetProps } from '../../player/Widget.tsx';
import { kit } from '../kit.ts';

export default function Island(props: WidgetProps): VNode {
  return <Widget kit={kit} {...props} />;
}
