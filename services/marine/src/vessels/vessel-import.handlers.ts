import { type AssetReference, type MasterReference, vesselImport } from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwn,
  assetsByCode,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  copyNames,
  type FileOf,
  idByCode,
  type ImportCounts,
  importMasters,
  Imports,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Any } from 'typeorm';
import { v7 as newId } from 'uuid';
import { moveRecordsWithVessel } from './move-records';
import { VesselEntity } from './vessel.entity';
import { duplicateImo } from './vessels.handlers';

type Batch = BatchOf<typeof vesselImport>;

interface Named {
  allDivisions: MasterReference[];
  namesakes: CodeIndex<AssetReference>;
}

async function lookUpNamed(call: Call, file: FileOf<typeof vesselImport>): Promise<Named> {
  const named = await file.mentioned(({ code }) => ({ code }));
  return { allDivisions: await askForDivisions(call), namesakes: await assetsByCode(call, named('code')) };
}

/** A refused file must leave no asset behind. So a new one only gets its id here, and assets makes it from the event. */
function giveAsset(vessel: VesselEntity, asset: AssetReference | undefined): void {
  if (asset && (asset.kind !== 'vessel' || !asset.active)) {
    throw refused('duplicate-code', `The asset ${asset.name} has the code ${asset.code}. Choose another.`, 'code');
  }
  assign(vessel, { assetId: asset?.id ?? newId(), assetVersion: asset?.version });
  vessel.divisionId ??= asset?.divisionId ?? null;
}

@Controller()
export class VesselImportHandlers {
  @Imports(vesselImport, lookUpNamed)
  async import(batch: Batch, work: UnitOfWork, { allDivisions, namesakes }: Named): Promise<ImportCounts> {
    await copyNames(work, allDivisions);
    const divisionCodes = new CodeIndex(allDivisions);
    const numbered = await work.lockAll(VesselEntity, { imo: Any(batch.column('imo').flatMap((imo) => imo ?? [])) });
    const holders = new Map(numbered.map(({ imo, id }) => [imo, id]));
    const updated: VesselEntity[] = [];

    const counts = await importMasters(batch, work, VesselEntity, (vessel, { divisionCode, ...particulars }) => {
      const { imo } = particulars;
      if (imo && (holders.get(imo) ?? vessel.id) !== vessel.id) throw duplicateImo(imo);
      const divisionId = idByCode(divisionCodes, divisionCode, 'division', vessel.divisionId);
      assign(vessel, { ...particulars, code: vessel.code, divisionId });
      if (vessel.version === 0) giveAsset(vessel, namesakes.get(vessel.code));
      assertOwn(work.caller, { divisionId: vessel.divisionId, vesselAssetId: vessel.assetId }, 'divisionCode');
      if (imo) holders.set(imo, vessel.id);
      if (vessel.version > 0) updated.push(vessel);
    });
    for (const vessel of updated) await moveRecordsWithVessel(work, vessel);
    return counts;
  }
}
