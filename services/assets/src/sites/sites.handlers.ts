import {
  type Caller,
  type Input,
  type MasterReference,
  type Site,
  siteImport,
  type SiteReference,
  sites,
} from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwn,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  copyNames,
  Handles,
  idByCode,
  type ImportCounts,
  importMasters,
  Imports,
  lookUpDivision,
  saveMaster,
  type Select,
  select,
  showMaster,
  type UnitOfWork,
  withinDivisions,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { findNamed } from '../register/references';
import { SiteEntity } from './site.entity';

type Division = MasterReference | null;
type Changes = Omit<Input<typeof sites.update>, 'id' | 'version'>;

/** A limited user sees the shared sites too, but changes only their own. */
export const siteLimits = {
  visible(query: Select, caller: Caller): void {
    withinDivisions(query, caller, 'record.division_id', { shared: true });
  },
  assertMayChange(site: SiteEntity, caller: Caller): void {
    assertOwn(caller, { ...site, vesselAssetId: null });
  },
};

@Controller()
export class SiteHandlers {
  @Handles(sites.create, lookUpDivision)
  create(draft: Input<typeof sites.create>, work: UnitOfWork, division: Division): Promise<Site> {
    return saveSite(work, new SiteEntity(), draft, division);
  }

  @Handles(sites.update, async (input, call) => lookUpDivision(input, call, await call.get(SiteEntity, input.id)))
  async update(input: Input<typeof sites.update>, work: UnitOfWork, division: Division): Promise<Site> {
    const site = await work.lock(SiteEntity, input);
    siteLimits.assertMayChange(site, work.caller);
    return saveSite(work, site, input, division);
  }

  @Handles(sites.lookUp)
  lookUp(input: Input<typeof sites.lookUp>, call: Call): Promise<SiteReference[]> {
    return findNamed(call, SiteEntity, input);
  }

  @Handles(sites.address)
  address({ id }: Input<typeof sites.address>, { db }: Call): Promise<SiteEntity> {
    return select(db, SiteEntity, { id }).getOneOrFail();
  }

  @Imports(siteImport, askForDivisions)
  async import(batch: BatchOf<typeof siteImport>, work: UnitOfWork, all: MasterReference[]): Promise<ImportCounts> {
    await copyNames(work, all);
    const byCode = new CodeIndex(all);

    return importMasters(batch, work, SiteEntity, (site, { address, divisionCode }) => {
      if (site.version > 0) assertOwn(work.caller, { ...site, vesselAssetId: null }, 'divisionCode');
      assign(site, { address, divisionId: idByCode(byCode, divisionCode, 'division', site.divisionId) });
      assertOwn(work.caller, { ...site, vesselAssetId: null }, 'divisionCode');
    });
  }
}

async function saveSite(work: UnitOfWork, site: SiteEntity, changes: Changes, division: Division): Promise<Site> {
  const { code, name, active, address, divisionId } = changes;
  assign(site, { code, name, active, address, divisionId });
  assertOwn(work.caller, { ...site, vesselAssetId: null });

  if (division) await copyNames(work, [division]);
  await saveMaster(work, site);
  return showMaster(await work.get(SiteEntity, site.id), work.caller, 'asset.write');
}
