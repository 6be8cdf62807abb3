import { canBeRecalled, KEY_LIFE_DAYS, type Operation, type ProblemDocument } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { write } from '../api/operations';
import { asProblem, isInDoubt, noAnswer } from '../api/problem';
import { recall } from '../api/recall';
import type { Typing } from '../api/typing';
import type { Attempt, Draft, Pressed } from './drafts';
import { addressOf } from './form-input';
import type { Fields } from './merge';

const DAY_MS = 24 * 3600 * 1000;
/** The key has been used from another tab that holds the same draft. */
const SPENT_KEY = ['idempotency-key-reused', 'not-done'];

const tooLongAgo: ProblemDocument = {
  ...noAnswer,
  code: 'too-long-ago',
  detail: `You sent this over ${KEY_LIFE_DAYS} days ago and got no answer. Check that it wasn't posted then, before you send it again.`,
};

/** An attempt that turned out to have been carried out. */
export interface Posted extends Attempt {
  output: unknown;
}

/** Sends a form's commands, one intention under one key, and remembers the one whose answer has not come. */
export class FormSender {
  key: string;
  attempt?: Attempt;

  /** `onAttempt` is told before a command leaves, since the page may be gone by the time of its answer. */
  constructor(
    draft: Draft | null,
    private readonly onAttempt: () => void,
  ) {
    this.key = draft?.idempotencyKey ?? nanoid();
    this.attempt = draft?.attempt;
  }

  /** Another tab that holds the same draft may have sent it. */
  adopt(draft: Draft | null): void {
    if (draft?.idempotencyKey === this.key) this.attempt ??= draft.attempt;
  }

  /** Resolves to nothing if the key was spent, and then `recallAttempt` says on what. */
  async send(
    operation: Operation,
    input: Fields,
    pressed: Pressed,
    typed: Fields,
    typing: () => Typing,
  ): Promise<Posted | undefined> {
    const { kind, method, path, subject, access, touches } = operation;
    const route = { kind, method, path, subject, access, touches };
    const attempt: Attempt = { route, address: addressOf(operation, input), pressed, sentAt: Date.now(), typed };
    if (canBeRecalled(operation)) this.attempt = attempt;
    this.onAttempt();

    try {
      const output = await write(operation, input, { idempotencyKey: this.key, typing });
      this.forget();
      return { ...attempt, output };
    } catch (error) {
      const problem = asProblem(error);
      if (SPENT_KEY.includes(problem.code)) {
        this.attempt = { ...attempt, typed: undefined };
        return undefined;
      }
      if (!isInDoubt(problem)) this.forget();
      throw error;
    }
  }

  /** Asks what became of the unanswered attempt. One that was carried out is remembered until the user has dealt with it. */
  async recallAttempt(): Promise<Posted | undefined> {
    const { attempt, key } = this;
    if (!attempt) return undefined;
    const answer = await recall(attempt.route, attempt.address, key);
    if (key !== this.key) return undefined;
    if (answer) return { ...attempt, ...answer };

    this.forget();
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- every failure of a request is a problem document
    if (Date.now() - attempt.sentAt > KEY_LIFE_DAYS * DAY_MS) throw tooLongAgo;
    return undefined;
  }

  /** What is sent next is a new intention. */
  forget(): void {
    this.attempt = undefined;
    this.key = nanoid();
  }
}
