import { housekeeping, importHistory, serviceOf } from '@fairlead/contracts';
import { Company, eventually, type Member, Workshop } from '@fairlead/testing';

export let given: Company;
export let shop: Workshop;
export let admin: Member;

beforeAll(async () => {
  given = await Company.open();
  ({ admin } = given);
  shop = new Workshop(given);
  await given.rule();
});
afterAll(() => given.close());

/** The latest first. */
export async function runsOf(kind) {
  return (await admin.call(importHistory(serviceOf(kind.upload)).list, { kind: kind.name })).items;
}

/** Undoes the latest import of a kind that still stands, or the one given, and gives the task once it has ended. */
export async function undo(kind, run?) {
  const { id } = run ?? (await runsOf(kind)).find((each) => each.undo === 'possible');
  const started = await admin.call(kind.undo, { id });
  return eventually(async () => {
    const task = await admin.call(housekeeping(serviceOf(kind.upload)).task, { id: started.id });
    expect(['done', 'failed']).toContain(task.status);
    return task;
  });
}
