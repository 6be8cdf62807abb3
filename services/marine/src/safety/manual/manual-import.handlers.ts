import { FOR_ALL, manualImport } from '@fairlead/contracts';
import {
  assertCompanyWide,
  type BatchOf,
  type Call,
  CodeIndex,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  importMasters,
  Imports,
  select,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { RankEntity } from '../../rules/qualification.entities';
import { VesselEntity } from '../../vessels/vessel.entity';
import { ManualEntity } from './manual.entity';
import { writeDraft } from './manual.handlers';
import { revisionOf } from './manual.queries';

type Kind = typeof manualImport;

function codesOf(table: string, ids: string): string {
  return `(SELECT coalesce(string_agg(code, ', ' ORDER BY array_position(${ids}, id)), '${FOR_ALL}')
    FROM ${table} WHERE id = ANY(${ids}))`;
}

/** The text is left out, since it can be longer than a spreadsheet's cell. */
const DOCUMENTS = `
  SELECT code, name, active, ${codesOf('ranks', 'rank_ids')} AS "rankCodes", ${codesOf('vessels', 'vessel_ids')} AS "vesselCodes"
  FROM manual_documents`;

function named<Found>(codes: string[] | undefined, find: (code: string) => Found): Found[] | undefined {
  if (!codes?.length) return undefined;
  return codes.join().toLowerCase() === FOR_ALL.toLowerCase() ? [] : [...new Set(codes.map(find))];
}

@Controller()
export class ManualImportHandlers {
  @Imports(manualImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    assertCompanyWide(work.caller, 'keep the manual');
    const allRanks = new CodeIndex(await select(work.db, RankEntity).getMany());
    const allVessels = new CodeIndex(await select(work.db, VesselEntity).getMany());

    return importMasters(batch, work, ManualEntity, async (document, { rankCodes, vesselCodes, text }) => {
      const ranks = named(rankCodes, (code) => allRanks.known(code, 'rank', 'rankCodes'));
      const vessels = named(vesselCodes, (code) => allVessels.known(code, 'vessel', 'vesselCodes'));
      if (ranks) document.rankIds = ranks.map(({ id }) => id);
      if (vessels) document.forVessels(vessels.sort((a, b) => a.id.localeCompare(b.id)));
      if (!text) return;
      const current = await revisionOf(work, document.id, document.revision);
      if (text !== (document.draft ?? current)?.text) writeDraft(work, document, current, { text });
    });
  }

  @Exports(manualImport)
  export(call: Call): StoredRows<Kind> {
    assertCompanyWide(call.caller, 'keep the manual');
    return fetchInBatches(call, factsFrom(call, DOCUMENTS).select('*').orderBy('code'));
  }
}
