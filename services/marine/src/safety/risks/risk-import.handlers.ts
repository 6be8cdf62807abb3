import { Hazard, MAX_HAZARDS, riskLibraryImport } from '@fairlead/contracts';
import { assessed } from '@fairlead/rules';
import {
  assertCompanyWide,
  assign,
  type BatchOf,
  type Call,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  nextNumber,
  type Outcome,
  personOf,
  refused,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { RiskEntity } from './risk.entity';
import { reassess } from './risks.handlers';

type Kind = typeof riskLibraryImport;

const IN_LIBRARY = "record.in_library AND record.status <> 'retired'";

const HAZARDS = `
  SELECT record.title, record.number, CAST(record.reviewed_on AS text) AS "reviewedOn", listed.*
  FROM risk_assessments record, ROWS FROM (
    jsonb_to_recordset(record.hazards) AS (
      hazard text, likelihood text, severity text, controls text, "likelihoodAfter" text, "severityAfter" text)
  ) WITH ORDINALITY AS listed
  WHERE ${IN_LIBRARY}`;

@Controller()
export class RiskImportHandlers {
  @Imports(riskLibraryImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    assertCompanyWide(work.caller, 'keep the library of risk assessments');
    const outcomes = await batch.acceptDocuments(['reviewedOn'], async (heading, lines): Promise<Outcome> => {
      const { title, reviewedOn = work.today } = heading;
      if (lines.length > MAX_HAZARDS) throw refused('line-count', `Give at most ${MAX_HAZARDS} hazards.`, 'title');
      if (reviewedOn > work.today) throw refused('future-date', `${reviewedOn} is in the future.`, 'reviewedOn');
      const hazards = lines.map((line) => Hazard.parse(line));

      const sameWork = `${IN_LIBRARY} AND lower(record.title) = lower(:title)`;
      const [found, namesake] = await work.lockAll(RiskEntity, sameWork, { title });
      if (found && namesake) {
        const detail = `${found.number} and ${namesake.number} are both for this work. Rename or retire one first.`;
        throw refused('ambiguous-title', detail, 'title');
      }
      if (found) {
        await work.save(reassess(work, found, { title, hazards }));
        return 'updated';
      }
      await work.save(
        assign(new RiskEntity().reviewed(reviewedOn), {
          ...assessed(hazards),
          title,
          inLibrary: true,
          assessedBy: personOf(work.caller),
          number: await nextNumber(work, 'RA', work.today),
        }),
      );
      return 'created';
    });
    return countsOf(outcomes);
  }

  @Exports(riskLibraryImport)
  export(call: Call): StoredRows<Kind> {
    return fetchInBatches(call, factsFrom(call, HAZARDS).select('*').orderBy('title, number, ordinality'));
  }
}
