#!/usr/bin/env node
import { Argument, Command, CommanderError, InvalidArgumentError } from 'commander';
import type { Problem } from '../problems/problem.ts';
import { getProblem, PROBLEMS } from '../problems/registry.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { solveFiles } from './solve.ts';
import { UsageError } from './usage-error.ts';

const BAD_USAGE = 2;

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

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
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
  .action(solveFiles);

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
