import {
  type Caller,
  type Input,
  type MasterReference,
  type PlacedSite,
  type Site,
  siteImport,
  type SiteReference,
  sites,
  USUAL_SITE_RADIUS,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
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
  refused,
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

  @Handles(sites.placed)
  async placed(_input: object, { db, caller }: Call): Promise<PlacedSite[]> {
    const query = select(db, SiteEntity, 'record.active AND record.latitude IS NOT NULL');
    siteLimits.visible(query, caller);
    return (await query.getMany()).map(({ id, name, latitude, longitude, radiusMetres }) => ({
      ...{ id, name, latitude: Number(latitude), longitude: Number(longitude) },
      radiusMetres: Number(radiusMetres ?? USUAL_SITE_RADIUS),
    }));
  }

  @Imports(siteImport, askForDivisions)
  async import(batch: BatchOf<typeof siteImport>, work: UnitOfWork, all: MasterReference[]): Promise<ImportCounts> {
    await copyNames(work, all);
    const byCode = new CodeIndex(all);

    return importMasters(batch, work, SiteEntity, (site, { address, divisionCode, ...row }) => {
      place(site, row);
      if (site.version > 0) assertOwn(work.caller, { ...site, vesselAssetId: null }, 'divisionCode');
      assign(site, { address, divisionId: idByCode(byCode, divisionCode, 'division', site.divisionId) });
      assertOwn(work.caller, { ...site, vesselAssetId: null }, 'divisionCode');
    });
  }
}

function place(site: SiteEntity, given: Pick<Changes, 'latitude' | 'longitude' | 'radiusMetres'>): void {
  const { latitude, longitude, radiusMetres } = given;
  assign(site, {
    latitude: latitude && plain(latitude),
    longitude: longitude && plain(longitude),
    radiusMetres: radiusMetres && plain(radiusMetres),
  });
  if ((site.latitude === null) === (site.longitude === null)) return;
  const lacking = site.latitude === null ? 'latitude' : 'longitude';
  throw refused('half-a-position', `Give the ${lacking} too, or neither.`, lacking);
}

async function saveSite(work: UnitOfWork, site: SiteEntity, changes: Changes, division: Division): Promise<Site> {
  const { code, name, active, address, divisionId } = changes;
  assign(site, { code, name, active, address, divisionId });
  place(site, changes);
  assertOwn(work.caller, { ...site, vesselAssetId: null });

  if (division) await copyNames(work, [division]);
  await saveMaster(work, site);
  return showMaster(await work.get(SiteEntity, site.id), work.caller, 'asset.write');
}
