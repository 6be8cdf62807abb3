import { MIN_PASSWORD_LENGTH } from '@fairlead/contracts';
import { refused } from '@fairlead/service-kit';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';

/** On zxcvbn's scale to 4, this stands for a hundred million guesses or more. */
const MIN_SCORE = 3;
/** Judging takes time that grows fast with length, and it holds up every other request. */
const JUDGED_LENGTH = 64;

export interface Owner {
  email?: string;
  firstName?: string;
  lastName?: string;
}

let judge: Promise<ZxcvbnFactory> | undefined;

/** The word lists are large, so they wait until someone chooses a password. */
async function loadJudge(): Promise<ZxcvbnFactory> {
  const [core, words] = await Promise.all([import('@zxcvbn-ts/core'), import('@zxcvbn-ts/language-common')]);
  return new core.ZxcvbnFactory({ dictionary: words.dictionary, graphs: words.adjacencyGraphs });
}

/** What is wrong with a password, if anything. */
export async function weaknessOf(password: string, { email, firstName, lastName }: Owner): Promise<string | undefined> {
  if (Array.from(password).length < MIN_PASSWORD_LENGTH) {
    return `This password is too short. Use at least ${MIN_PASSWORD_LENGTH} characters.`;
  }
  const personal = ['fairlead', email, firstName, lastName].filter((word) => word !== undefined);
  const { score } = (await (judge ??= loadJudge())).check(password.slice(0, JUDGED_LENGTH), personal);
  return score < MIN_SCORE ? 'This password is too easy to guess. Try a few unrelated words.' : undefined;
}

export async function assertStrong(password: string, owner: Owner, field: string): Promise<void> {
  const weakness = await weaknessOf(password, owner);
  if (weakness) throw refused('weak-password', weakness, field);
}
