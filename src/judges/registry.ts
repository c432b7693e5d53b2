import { say, type Message } from '../i18n/message.ts';
import { boj } from './boj.ts';
import { codetree } from './codetree.ts';
import type { Judge } from './judge.ts';
import { swea } from './swea.ts';

/** The first is the default. */
export const JUDGES = [boj, codetree, swea];

export const findJudge = (id: unknown): Judge => JUDGES.find((judge) => judge.id === id) ?? boj;

export const nameJudge = ({ id }: Judge): Message => say(`judge.${id}`);
