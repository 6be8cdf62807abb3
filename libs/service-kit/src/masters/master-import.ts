import { type MasterDraft, reaches } from '@fairlead/contracts';
import { conflict, refused } from '@fairlead/rules';
import type { ImportBatch, ImportCounts } from '../imports/import-batch';
import { codeOf } from '../problems/failures';
import { assign, type EntityClass } from '../records/record.entity';
import type { UnitOfWork } from '../work/unit-of-work';
import { CodeIndex, havingCode } from './master-records';
import type { MasterEntity } from './master.entity';

const UNIQUE_VIOLATION = '23505';

/** Creates each row's master, or updates the one with its code. `fill` sets the fields that are the master's own, and may save it. */
export async function importMasters<Entity extends MasterEntity, Row extends MasterDraft>(
  batch: ImportBatch<Row>,
  work: UnitOfWork,
  entity: EntityClass<Entity>,
  fill?: (master: Entity, row: Row, number: number) => unknown,
): Promise<ImportCounts> {
  const existing = new CodeIndex(await work.readToChange(entity, ...havingCode(batch.column('code'))));

  const masters = await batch.accept(async (row, number) => {
    batch.assertFirst(number, row.code.toLowerCase(), 'code');
    const known = existing.get(row.code);
    if (known && !reaches(work.caller, known.describe())) {
      throw refused('duplicate-code', `The code ${row.code} is taken in another division.`, 'code');
    }
    const master = known ?? Object.assign(new entity(), { code: row.code });
    assign<MasterEntity>(master, { name: row.name, active: row.active });
    await fill?.(master, row, number);
    return master;
  });

  const created = masters.filter(({ code }) => !existing.get(code)).length;
  await work.saveAll(masters).catch((error: unknown) => {
    if (codeOf(error) !== UNIQUE_VIOLATION) throw error;
    throw conflict('duplicate-code', 'Someone added one of these codes a moment ago. Import the file again.');
  });
  return { created, updated: masters.length - created };
}
