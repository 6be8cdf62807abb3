import { type AssetReference, deviceImport, type MasterReference } from '@fairlead/contracts';
import {
  askForDivisions,
  assertOwn,
  assetsByCode,
  type BatchOf,
  type Call,
  clock,
  CodeIndex,
  copyNames,
  type FileOf,
  idByCode,
  type ImportCounts,
  importMasters,
  Imports,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { closeAlarmsOf } from '../alarms/closing';
import { DeviceEntity } from './device.entity';
import { applyDetails } from './devices.handlers';
import { assetsOf } from './known-assets';
import { mount } from './setting-up';
import { digestOf, issueToken } from './tokens';

type Batch = BatchOf<typeof deviceImport>;

interface Places {
  assets: CodeIndex<AssetReference>;
  allDivisions: MasterReference[];
}

async function lookUpPlaces(call: Call, file: FileOf<typeof deviceImport>): Promise<Places> {
  const named = await file.mentioned(({ assetCode }) => ({ assetCode }));
  return { assets: await assetsByCode(call, named('assetCode')), allDivisions: await askForDivisions(call) };
}

async function place(work: UnitOfWork, device: DeviceEntity, { assets }: Places, typed: string | null): Promise<void> {
  const present = device.assetId === null ? undefined : (await assetsOf(work, [device])).get(device.assetId);
  const stays = typed === null ? !present : present && (typed === present.name || assets.get(typed)?.id === present.id);
  if (stays) return;
  const asset = typed === null ? null : assets.usable(typed, 'asset', 'assetCode');
  await mount(work, device, asset, device.version === 0 ? undefined : clock.now().toMillis(), 'assetCode');
}

/** The database would refuse this too, but without saying which row it is. */
async function assertOwnAlias(batch: Batch, work: UnitOfWork, device: DeviceEntity, number: number): Promise<void> {
  const { id, alias, gatewayId } = device;
  if (alias === null) return;
  batch.assertFirst(number, JSON.stringify([gatewayId, alias]), 'alias');
  if (await select(work.db, DeviceEntity, { id: Not(id), alias, gatewayId: gatewayId ?? IsNull() }).getExists()) {
    throw refused('duplicate-alias', 'Another device goes by this name at the same gateway.', 'alias');
  }
}

async function keepToken(
  batch: Batch,
  work: UnitOfWork,
  device: DeviceEntity,
  token: string,
  number: number,
): Promise<void> {
  const tokenDigest = digestOf(work.keys, token);
  if (tokenDigest === device.tokenDigest) return;
  if (device.version > 0) {
    throw refused('other-token', 'This device has another token. Leave this empty, or rotate it on its page.', 'token');
  }
  batch.assertFirst(number, `token ${tokenDigest}`, 'token');
  if (await select(work.db, DeviceEntity, { tokenDigest }).getExists()) {
    throw refused('duplicate-token', 'Another device has this token. Leave it empty to get a new one.', 'token');
  }
  device.tokenDigest = tokenDigest;
}

@Controller()
export class DeviceImportHandlers {
  /** The tokens that are made go into the answer, and only their digests are kept. */
  @Imports(deviceImport, lookUpPlaces)
  async import(batch: Batch, work: UnitOfWork, places: Places): Promise<ImportCounts> {
    await copyNames(work, places.allDivisions);
    const divisionCodes = new CodeIndex(places.allDivisions);
    const gatewayCodes = batch.column('gatewayCode').filter((code) => typeof code === 'string');
    const gateways = await CodeIndex.load(work, DeviceEntity, gatewayCodes);
    batch.putOff(({ gatewayCode }) => typeof gatewayCode === 'string' && !gateways.get(gatewayCode));
    const tokens: ImportCounts['tokens'] = [];

    const counts = await importMasters(batch, work, DeviceEntity, async (device, row, number) => {
      const { assetCode, divisionCode, gatewayCode, alias, ownVessel, token } = row;
      if (assetCode !== undefined) await place(work, device, places, assetCode);
      const divisionId = idByCode(divisionCodes, divisionCode, 'division', device.divisionId);
      const gatewayId = gatewayCode && gateways.known(gatewayCode, 'device', 'gatewayCode').id;
      await applyDetails(work, device, { divisionId, gatewayId, alias, ownVessel }, { asset: null, division: null });
      assertOwn(work.caller, device, device.assetId ? 'assetCode' : 'divisionCode');
      await assertOwnAlias(batch, work, device, number);

      if (token) await keepToken(batch, work, device, token, number);
      else if (device.version === 0) tokens.push({ code: device.code, token: issueToken(device, work.keys) });
      if (device.version > 0 && !device.active) await closeAlarmsOf(work, { deviceId: device.id });
    });
    return { ...counts, tokens };
  }
}
