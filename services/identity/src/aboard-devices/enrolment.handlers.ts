import {
  aboardDevices,
  type AssetReference,
  assets,
  type Caller,
  type DeviceCredential,
  holds,
  type Input,
  type Output,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  clock,
  type Context,
  deviceKeysOf,
  forbidden,
  Handles,
  isSameSecret,
  notFound,
  personOf,
  type Problem,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In, IsNull, MoreThan, Not } from 'typeorm';
import { lockSelf } from '../own-account/self';
import { callerOfSession } from '../sessions/caller.queries';
import { deviceName } from '../sessions/device-name';
import { SessionEntity } from '../sessions/session.entity';
import { AboardDeviceEntity } from './aboard-device.entity';

type Devices = typeof aboardDevices;

/** A colleague's sign-in may carry someone's steps for this long after their own, which outlasts it and a voyage. */
const CARRIED_FOR = { days: 90 };

function tokenOf({ keys }: Context, id: string): string {
  return keys.digest('device-token', id);
}

function assertGenuine(context: Context, { id, token }: DeviceCredential): void {
  if (isSameSecret(token, tokenOf(context, id))) return;
  throw forbidden('unknown-device', 'This device was set up with another installation of Fairlead.');
}

function isCutOff(): Problem {
  return forbidden('cut-off', 'An administrator has cut this device off.');
}

/** One that the caller may no longer see is left out, so that the device can go on with the rest. */
async function lookUpVessels({ vesselAssetIds: ids }: Input<Devices['enrol']>, call: Call): Promise<AssetReference[]> {
  const found = ids.length > 0 && holds(call.caller, 'vessel.read') ? await call.ask(assets.lookUp, { ids }) : [];
  return found.filter(({ kind }) => kind === 'vessel');
}

@Controller()
export class EnrolmentHandlers {
  /** A device that a restored backup does not know keeps its id, and with it the keys of what it holds. */
  @Handles(aboardDevices.enrol, lookUpVessels)
  async enrol(
    input: Input<Devices['enrol']>,
    work: UnitOfWork,
    found: AssetReference[],
  ): Promise<Output<Devices['enrol']>> {
    const user = await lockSelf(work);
    if (input.device) assertGenuine(work, input.device);
    else if (found.length === 0) throw refused('no-vessel', 'Choose a vessel that you may see.', 'vesselAssetIds');

    const [known] = input.device ? await work.lockByIds(AboardDeviceEntity, [input.device.id]) : [];
    const device =
      known ?? assign(new AboardDeviceEntity(), { id: input.device?.id, name: deviceName(work.client.userAgent) });
    if (device.cutOff) throw isCutOff();

    const vessels = found.map(({ id, name, divisionId }) => ({ assetId: id, name, divisionId }));
    const { id } = await work.save(
      device.enrol(personOf(user), { sessionId: work.caller.sessionId, vessels }),
      'enrolled',
    );
    return { device: { id, token: tokenOf(work, id) }, keys: deviceKeysOf(work.keys, id, user.id) };
  }

  @Handles(aboardDevices.checkIn)
  async checkIn(input: Input<Devices['checkIn']>, work: UnitOfWork): Promise<Output<Devices['checkIn']>> {
    assertGenuine(work, input.device);
    const now = clock.instant();
    const device = await select(work.db, AboardDeviceEntity, { id: input.device.id }).getOne();
    if (!device) return { now, cutOff: false, signedOutIds: [] };

    await work.db.query(
      `INSERT INTO device_contacts AS last VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (device_id) DO UPDATE
       SET heard_at = $2, synchronised_at = coalesce($3, last.synchronised_at), waiting = $4, refused = $5, wiped = $6`,
      [device.id, now, input.synchronised ? now : null, input.waiting, input.refused, device.cutOff],
    );
    const ended = await select(work.db, SessionEntity, { id: In(device.sessionIds), endedAt: Not(IsNull()) }).getMany();
    return { now, cutOff: device.cutOff, signedOutIds: ended.map(({ userId }) => userId) };
  }

  @Handles(aboardDevices.people)
  async people({ deviceId }: Input<Devices['people']>, call: Call): Promise<Caller[]> {
    const { caller } = call;
    const device = await select(call.db, AboardDeviceEntity, { id: deviceId }).getOne();
    if (!device?.enrolments[caller.id]) throw notFound();
    if (device.cutOff) throw isCutOff();

    const colleagues = await select(call.db, SessionEntity, {
      id: In(device.sessionIds),
      userId: Not(caller.id),
      createdAt: MoreThan(clock.now().minus(CARRIED_FOR).toISO()),
    }).getMany();
    const callers = await Promise.all(colleagues.map(({ id }) => callerOfSession(call, id)));
    return [caller, ...callers.filter((each) => each !== null)];
  }
}
