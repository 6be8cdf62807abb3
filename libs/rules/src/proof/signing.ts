import {
  type JudgedSignOff,
  MAX_LISTED_SIGN_OFFS,
  MAX_SIGNED_PARTS,
  partInWords,
  type SigningStanding,
  type SigningState,
  type SignOff,
  type WorkStatement,
  type WorkPart,
} from '@fairlead/contracts';
import { conflict, refused } from '../problem';
import { asShown, isStillTrue, keyOfPart, partsOf, type RecordedWork } from './work-parts';

type Answer = Pick<SignOff, 'id' | 'outcome' | 'at' | 'statement'>;

/** What a customer has said of one job's work. Nothing stores whether a signature is valid: it is judged when read. */
export class CustomersWord<Given extends Answer> {
  /** Newest first, by when each was given. One from a device may have arrived long after. */
  private readonly answers: Given[];
  private readonly byKey = new Map<string, { answer: Given; shown: WorkPart }[]>();

  constructor(
    private readonly customerId: string,
    answers: readonly Given[],
  ) {
    this.answers = answers.toSorted((a, b) => b.at.localeCompare(a.at) || b.id.localeCompare(a.id));
    for (const answer of this.answers.filter(({ statement }) => statement.customerId === customerId)) {
      for (const shown of answer.statement.parts) {
        const key = keyOfPart(shown);
        this.byKey.set(key, [...(this.byKey.get(key) ?? []), { answer, shown }]);
      }
    }
  }

  /** The last answer that was given to a part as it stands now. */
  lastOn(part: WorkPart): { answer: Given; shown: WorkPart } | undefined {
    return this.byKey.get(keyOfPart(part))?.find(({ shown }) => isStillTrue(shown, part));
  }

  stateOf(part: WorkPart): SigningState {
    const last = this.lastOn(part);
    if (last?.answer.outcome !== 'signed') return last?.answer.outcome ?? 'unsigned';
    const hasGoneOn = last.shown.kind === 'hire' && part.kind === 'hire' && last.shown.through < part.through;
    return hasGoneOn ? 'unsigned' : 'signed';
  }

  stateOfAll(parts: readonly WorkPart[]): SigningState {
    const states = new Set(parts.map((part) => this.stateOf(part)));
    if (states.has('disputed')) return 'disputed';
    return states.has('signed') && states.size === 1 ? 'signed' : 'unsigned';
  }

  /** Each answer, newest first, with those of its parts that are no longer as they were shown. */
  judged(parts: readonly WorkPart[]): (Given & Pick<JudgedSignOff, 'changed'>)[] {
    const present = new Map(parts.map((part) => [keyOfPart(part), part]));
    return this.answers.map((answer) => {
      const { customerId, parts: shown } = answer.statement;
      const changed = shown.filter((part) => {
        const now = present.get(keyOfPart(part));
        return customerId !== this.customerId || !now || !isStillTrue(part, now);
      });
      return { ...answer, changed: changed.map(partInWords) };
    });
  }
}

/** The answers that concern some of a job's parts, each cut down to those. */
export function narrowedTo<Given extends Answer>(
  answers: readonly Given[],
  isWanted: (part: WorkPart) => boolean,
): Given[] {
  return answers
    .map((answer) => ({
      ...answer,
      statement: { ...answer.statement, parts: answer.statement.parts.filter(isWanted) },
    }))
    .filter(({ statement }) => statement.parts.length > 0);
}

export function standingOf(
  work: RecordedWork,
  answers: readonly SignOff[],
): Omit<SigningStanding, 'jobNumber' | 'customerName'> {
  const { customerId } = work.job;
  const parts = partsOf(work);
  const keys = new Set(parts.map(keyOfPart));
  const word = new CustomersWord(
    customerId,
    narrowedTo(answers, (part) => !work.isOneLog || keys.has(keyOfPart(part))),
  );
  const open = parts.filter((part) => word.stateOf(part) !== 'signed');
  const toShow = open.length > 0 ? open.slice(0, MAX_SIGNED_PARTS) : parts.slice(-MAX_SIGNED_PARTS);
  const judged = word.judged(parts);
  return {
    state: word.stateOfAll(parts),
    open: open.length,
    statement: { customerId, parts: toShow.map((part) => asShown(part, work)) },
    signOffs: judged.slice(0, MAX_LISTED_SIGN_OFFS),
    earlier: Math.max(judged.length - MAX_LISTED_SIGN_OFFS, 0),
  };
}

export function assertHasWork({ parts }: WorkStatement, jobNumber: string): void {
  if (parts.length > 0) return;
  throw refused('nothing-to-sign', `No work on ${jobNumber} is on record here yet, so there is nothing to sign.`);
}

/** Gives the parts as they are now, or refuses if someone is about to sign what has just changed. */
export function confirmedBy(shown: WorkStatement, { customerId, parts }: WorkStatement): WorkStatement {
  const present = new Map(parts.map((part) => [keyOfPart(part), part]));
  const confirmed = shown.parts.map((part) => {
    const now = present.get(keyOfPart(part));
    if (now && shown.customerId === customerId && isStillTrue(part, now)) {
      return 'assetName' in part && 'assetName' in now ? { ...part, assetName: now.assetName } : part;
    }
    throw conflict('work-changed', `${partInWords(part)}: this has changed since it was shown. Read it again first.`);
  });
  return { customerId, parts: confirmed };
}
