#!/usr/bin/env node
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { JUDGES } from '../judges/registry.ts';
import type { Problem } from '../problems/problem.ts';
import { getProblem, PROBLEMS } from '../problems/registry.ts';
import { getTwist } from '../problems/twists.ts';
import { checkCommand } from './check.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { solveFiles } from './solve.ts';
import { UsageError } from './usage-error.ts';

/** The site that this copy was downloaded from, if its build knew. */
declare const PUBLISHED_SITE: string | undefined;

const BAD_USAGE = 2;
const DEFAULT_SITE =
  typeof PUBLISHED_SITE === 'string' ? PUBLISHED_SITE : `http://127.0.0.1:${DEFAULT_PORT}/`;

function problemArgument(): Argument {
  const names = PROBLEMS.flatMap(({ slug, number }) => [slug, number]).join(', ');
  return new Argument('<problem>', `one of: ${names}`).argParser((name): Problem => {
    try {
      return getProblem(name);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  });
}

const judgeOption = (): Option =>
  new Option('--judge <id>', 'whose form of input and output to use')
    .choices(JUDGES.map(({ id }) => id))
    .default(JUDGES[0].id);

const twistOption = (): Option => new Option('--twist <id>', 'use one of the problem’s twists');

/** Gives a command the twist in place of the problem, if one is named. */
const withTwist =
  <Options>(action: (problem: Problem, words: string[], options: Options) => Promise<void>) =>
  (problem: Problem, words: string[], options: Options & { twist?: string }): Promise<void> => {
    try {
      if (options.twist !== undefined) problem = getTwist(problem.slug, options.twist);
    } catch (error) {
      throw new UsageError((error as Error).message);
    }
    return action(problem, words, options);
  };

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('The limit is a number of seconds, above 0 and at most 3600.');
}

function parseSite(text: string): string {
  if (/^https?:\/\/\S+$/.test(text)) return text.replace(/\/?$/, '/');
  throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
}

const program = new Command('shark-school')
  .description('Baby Shark (BOJ 16236) and Wizard Shark and Duplication (BOJ 23290)')
  .exitOverride();

program
  .command('solve')
  .description('print the answer to each input, one a line')
  .addArgument(problemArgument())
  .argument('[file...]', 'input files; standard input if there are none')
  .option('--mistake <id>', 'run with one rule replaced by this mistake')
  .addOption(judgeOption())
  .addOption(twistOption())
  .action(withTwist(solveFiles));

program
  .command('check')
  .description('look for a small input that breaks a program, and name its mistake')
  .usage('<problem> [options] -- <command...>')
  .addArgument(problemArgument())
  .argument('<command...>', 'what starts the program, such as: python3 main.py')
  .addOption(judgeOption())
  .addOption(twistOption())
  .option('--source <file>', 'its source, if the command does not name it')
  .option('--json', 'print the result as JSON')
  .option('--time-limit <seconds>', 'for each run', parseSeconds, 5)
  .option('--site <url>', 'where links should lead', parseSite, parseSite(DEFAULT_SITE))
  .action(withTwist(checkCommand));

program
  .command('serve')
  .description('serve the site on this machine')
  .option('--port <n>', 'the port to listen on', parsePort, DEFAULT_PORT)
  .action(({ port }: { port: number }) => serve(port));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(`error: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
}
