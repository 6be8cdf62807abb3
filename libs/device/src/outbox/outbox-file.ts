import { StepFacts } from '@fairlead/contracts';
import { withAliases } from '@fairlead/offline';
import { forbidden, malformed } from '@fairlead/rules';
import { z } from 'zod';
import type { Device } from '../device';
import { fromBase64, toBase64 } from '../storage/sealing';
import type { Step } from './step';

const SavedStep = z.object({
  facts: StepFacts,
  attempt: z.int().min(0).default(0),
  title: z.string(),
  typed: z.array(z.object({ label: z.string(), text: z.string() })).default([]),
  stock: z.object({ moved: z.array(z.string()), counted: z.array(z.string()) }).default({ moved: [], counted: [] }),
  stops: z.array(z.object({ key: z.string(), vesselAssetId: z.string(), from: z.iso.date() })).default([]),
  file: z.base64().optional(),
});

/** People keep these, so a later release must still read this version. */
const OutboxFile = z.object({ format: z.literal('fairlead-outbox'), version: z.literal(1), steps: z.array(SavedStep) });

export const MAX_OUTBOX_FILE_BYTES = 400 * 1024 * 1024;

/** The unsent steps of whoever uses the device now, as JSON that is not encrypted. */
export async function saveOutbox({ outbox, person }: Device): Promise<string> {
  await outbox.refresh();
  const own = outbox.steps.filter(({ state, facts }) => state !== 'sent' && facts.authorId === person.id);
  const { aliases } = outbox;
  const steps = await Promise.all(
    own.map(async (step) => {
      const { facts, attempt, title, typed, stock, stops } = step;
      const file = await outbox.fileOf(step);
      return {
        title,
        typed,
        attempt,
        stock,
        stops,
        facts: { ...facts, input: withAliases(facts.input, aliases) },
        file: file && toBase64(file),
      };
    }),
  );
  return JSON.stringify({ format: 'fairlead-outbox', version: 1, steps } satisfies z.infer<typeof OutboxFile>, null, 1);
}

function savedStepsIn(text: string): z.infer<typeof SavedStep>[] {
  try {
    return OutboxFile.parse(JSON.parse(text)).steps;
  } catch {
    throw malformed(
      'not-an-outbox',
      'This is not a saved outbox, or it is damaged. Choose the file that "Save to a file" made.',
    );
  }
}

/** Takes in a saved outbox, and says how many of its steps were new here. One that shore has already is not done again. */
export async function loadOutbox(device: Device, text: string): Promise<number> {
  const { outbox, person } = device;
  const saved = savedStepsIn(text);
  if (saved.some(({ facts }) => facts.authorId !== person.id)) {
    throw forbidden(
      'not-your-outbox',
      'This outbox was saved by someone else. Only they can load it, when they are signed in.',
    );
  }
  const fileless = saved.find(({ facts, file }) => facts.file && !file);
  if (fileless) throw malformed('not-an-outbox', `The file of "${fileless.title}" is missing from this outbox.`);

  let added = 0;
  await outbox.change(async (revision) => {
    const fresh = saved.filter(({ facts }) => !outbox.find(facts.id));
    added = fresh.length;
    const put = await Promise.all(
      fresh.map(async ({ facts, attempt, title, typed, stock, stops }, at): Promise<Step> => ({
        ...(await device.sign(facts)),
        ...{ attempt, title, typed, stock, stops },
        ...{ wrote: [], page: null, intention: facts.id, authorName: person.name },
        place: revision + at / fresh.length,
        doneAt: new Date(facts.clock.deviceMs + facts.clock.offsetMs).toISOString(),
        isInDoubt: true,
      })),
    );
    const files = fresh.flatMap(({ facts, file }): [string, ArrayBuffer][] =>
      file ? [[facts.id, fromBase64(file).buffer]] : [],
    );
    return { put, files: Object.fromEntries(files) };
  });
  return added;
}
