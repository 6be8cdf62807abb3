import { type DrillKind, drillKindImport, drillKinds, type Input } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  saveMaster,
  select,
  showMaster,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertMaySetRules } from '../../rules/fleet-wide';
import { DrillEntity, DrillKindEntity, settleDrills } from './drill.entity';

async function save(work: UnitOfWork, kind: DrillKindEntity): Promise<DrillKind> {
  assertMaySetRules(work.caller);
  await saveMaster(work, kind);
  const held = await select(work.db, DrillEntity, { kindId: kind.id })
    .select('DISTINCT record.vessel_id', 'vesselId')
    .getRawMany<{ vesselId: string }>();
  for (const { vesselId } of held) await settleDrills(work, vesselId, kind.id);
  return showMaster(kind, work.caller, 'marine-rule.write');
}

@Controller()
export class DrillKindHandlers {
  @Handles(drillKinds.create)
  create(draft: Input<typeof drillKinds.create>, work: UnitOfWork): Promise<DrillKind> {
    return save(work, assign(new DrillKindEntity(), draft));
  }

  @Handles(drillKinds.update)
  async update({ id, version, ...changes }: Input<typeof drillKinds.update>, work: UnitOfWork): Promise<DrillKind> {
    return save(work, assign(await work.lock(DrillKindEntity, { id, version }), changes));
  }

  @Imports(drillKindImport)
  import(batch: BatchOf<typeof drillKindImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, DrillKindEntity, (kind, row) =>
      save(work, assign(kind, { ...row, code: kind.code })),
    );
  }
}
