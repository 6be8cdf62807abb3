import {
  audienceOf,
  type CodesByName,
  codesByName,
  holds,
  type Input,
  type Output,
  reaches,
} from '@fairlead/contracts';
import { Problem } from '@fairlead/rules';
import { Controller, type Type } from '@nestjs/common';
import type { MasterEntity } from '../masters/master.entity';
import type { EntityClass } from '../records/record.entity';
import { Handles } from '../service/decorators';
import type { Call } from '../work/call';
import type { ImportFile } from './import-file';

/** Few enough to fit one message. */
const NAMES_A_REQUEST = 1000;

/** A text that is some record's code is never a name, and a name that two records share says nothing. */
export function codesByNameHandler(operation: CodesByName, entity: EntityClass<MasterEntity>): Type {
  @Controller()
  class NameQueries {
    @Handles(operation)
    async find(input: Input<CodesByName>, { db, caller }: Call): Promise<Output<CodesByName>> {
      const { tableName } = db.dataSource.getMetadata(entity);
      const named = await db
        .createQueryBuilder(entity, 'record')
        .where('lower(record.name) = ANY(:names)', { names: input.names.map((name) => name.toLowerCase()) })
        .andWhere(`NOT EXISTS (SELECT FROM ${tableName} AS coded WHERE lower(coded.code) = lower(record.name))`)
        .getMany();

      const codes = new Map<string, string | null>();
      for (const record of named) {
        const [facts, name] = [record.describe(), record.name.toLowerCase()];
        if (!holds(caller, audienceOf(facts).permission) || !reaches(caller, facts)) continue;
        codes.set(name, codes.has(name) ? null : record.code);
      }
      return [...codes].flatMap(([name, code]) => (code === null ? [] : { name, code }));
    }
  }
  return NameQueries;
}

/** Other systems' exports often have a vendor's or an asset's name where an import wants its code. */
export async function readNamesAsCodes(call: Call, file: ImportFile): Promise<void> {
  for (const [field, operation] of Object.entries(codesByName)) {
    const texts = file.textsUnder(field);
    for (let done = 0; done < texts.length; done += NAMES_A_REQUEST) {
      const names = texts.slice(done, done + NAMES_A_REQUEST);
      const found = await call.ask(operation, { names }).catch((error: unknown) => {
        // A file of codes does not need the register's service, and a name is then asked about as any unknown value.
        if (error instanceof Problem && error.code === 'service-away') return [];
        throw error;
      });
      file.valueMatching.addNames(field, found);
    }
  }
}
