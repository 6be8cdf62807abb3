import {
  type Caller,
  customFieldsOf,
  customPath,
  type FieldChange,
  type RecordTypeName,
  type SentCustomValues,
} from '@fairlead/contracts';
import { type CustomChange, customChanges, Problem } from '@fairlead/rules';
import type { EntityManager } from 'typeorm';
import type { RecordEntity } from '../records/record.entity';
import { readCustomValues } from './stored-values';

/** Custom values that wait for their records to be saved, so that they share a version and an event with the rest. */
export class EnteredValues {
  /** For an import, which names every row that is refused. Without it, the first refusal is thrown. */
  refusals?: Map<string, Problem>;
  /** They are from before a field or a choice may have been retired, as a device's are. */
  enteredEarlier = false;

  constructor(
    private readonly caller: Caller,
    private readonly type: RecordTypeName,
    /** By the names that `nameOf` gives. Each is taken out as its record is saved. */
    private readonly waiting: Map<string, SentCustomValues>,
    private readonly nameOf: (record: RecordEntity) => string,
  ) {}

  async changesTo(db: EntityManager, records: readonly RecordEntity[]): Promise<Map<RecordEntity, CustomChange[]>> {
    const entered = records.flatMap((record) => {
      const name = this.nameOf(record);
      const sent = this.waiting.get(name);
      if (!sent || record.describe().type !== this.type) return [];
      this.waiting.delete(name);
      return { record, name, sent };
    });
    const fields = customFieldsOf(this.caller, this.type);
    const storedIds = entered.flatMap(({ record }) => (record.version > 0 ? record.id : []));
    const valuesOf = storedIds.length > 0 ? await readCustomValues(db, fields, storedIds) : undefined;
    const enteredEarlier = this.enteredEarlier || this.caller.step !== undefined;

    const changes = new Map<RecordEntity, CustomChange[]>();
    for (const { record, name, sent } of entered) {
      try {
        changes.set(record, customChanges(fields, valuesOf?.(record.id) ?? {}, sent, { enteredEarlier }));
      } catch (error) {
        if (!this.refusals || !(error instanceof Problem)) throw error;
        this.refusals.set(name, error);
      }
    }
    return changes;
  }
}

/** The trail keeps the label of the day. */
export function asFieldChange({ field, from, to }: CustomChange): FieldChange {
  return { field: customPath(field.key), label: field.label, from, to };
}
