import { name as deviceName } from '@fairlead/contracts';
import { clock, codeOf } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import type { Sender } from '../devices/tokens';
import { type Fault, ParsedMessage } from '../formats/parsed-message';
import { type Content, formatOf, type Named, readMessage } from '../formats/read-message';
import { openMonths } from '../readings/partitions';
import { devicesNamed, holdReadings } from '../unknown-devices/holding';
import { Batch, type RawMessage } from './batch';
import { type Claim, setClashesAside } from './clashes';
import { stampOnce, uniqueNow } from './stamps';
import { storeBatch } from './store-batch';

const MAX_NAMES_IN_MESSAGE = 1000;
const NO_PARTITION = '23514';

export interface Message extends Content, RawMessage {
  /** A device with a token, or a name in a topic of the bridged broker. */
  from: Sender | string;
}

/** Reads messages into one batch, and stores it. Readings for names that no device has are held at once. */
export class MessageBatcher {
  readonly batch = new Batch();
  private readonly receivedAt = clock.milliseconds();
  private readonly claims: Claim[] = [];
  private sampleCount = 0;

  constructor(
    private readonly db: EntityManager,
    private readonly keptFrom: number,
  ) {}

  /** Returns what was wrong with the message. */
  async read(message: Message): Promise<Fault[]> {
    const { from } = message;
    if (typeof from === 'string') return this.readBridged(from, message);

    const parsed = this.parsed(from.id);
    const named = readMessage(message, from.ownVessel, parsed);
    const theirFaults = named.length > 0 ? await this.readForOthers(from, message, named, parsed) : [];
    this.add(from.id, message, parsed);

    const faults = [...parsed.faults, ...theirFaults];
    // An oversized message is refused, and stays with its sender.
    if (faults[0]?.kind !== 'oversized') this.batch.keepIfUnread(from.id, message, faults);
    return faults;
  }

  /** Returns what only storing shows to be wrong. */
  async store(): Promise<Fault[]> {
    const { db, batch, receivedAt } = this;
    const added = await storeBatch(db, batch, receivedAt).catch(async (error: unknown) => {
      if (codeOf(error) !== NO_PARTITION) throw error;
      await openMonths(db, 'readings', batch.times);
      return storeBatch(db, batch, receivedAt);
    });
    return added < this.sampleCount ? setClashesAside(db, this.claims, receivedAt) : [];
  }

  private add(deviceId: string, message: Message, parsed: ParsedMessage): void {
    this.batch.addMessage(deviceId, message.topic, parsed);
    this.sampleCount += parsed.samples.length;
    // Most sentences of NMEA borrow their time, so the same ones in other blocks clash with no fault of the sender's.
    if (parsed.timed.length > 0 && formatOf(message) !== 'nmea') {
      this.claims.push({ deviceId, message, samples: parsed.timed });
    }
  }

  private async readBridged(given: string, message: Message): Promise<Fault[]> {
    const name = deviceName.safeParse(given).data;
    const device = name ? (await devicesNamed(this.db, null, [name])).get(name) : undefined;
    const parsed = this.parsed(given);
    readMessage(message, device?.ownVessel ?? null, parsed);

    if (!name) parsed.malformed('Its topic names no device', '');
    else if (!device) await holdReadings(this.db, null, name, parsed);
    else if (!device.active) parsed.setAside('The device is deactivated', '');
    else this.add(device.id, message, parsed);
    this.batch.keepIfUnread(device?.id ?? null, message, parsed.faults);
    return parsed.faults;
  }

  private async readForOthers(gateway: Sender, message: Message, named: Named[], own: ParsedMessage): Promise<Fault[]> {
    if (named.length > MAX_NAMES_IN_MESSAGE) {
      own.malformed(`A message may name ${MAX_NAMES_IN_MESSAGE} devices at most`, '');
      return [];
    }
    const names = named.map(([name]) => name);
    const devices = await devicesNamed(this.db, gateway.id, names);
    const faults: Fault[][] = [];

    for (const [name, readInto] of named) {
      const [device, parsed] = [devices.get(name), this.parsed(`${gateway.id} ${name}`)];
      readInto(parsed);
      if (device?.active) {
        this.add(device.id, message, parsed);
        faults.push(parsed.faults);
        continue;
      }
      if (device) parsed.setAside('The device is deactivated', JSON.stringify(parsed.samples));
      else await holdReadings(this.db, gateway.id, name, parsed);
      for (const fault of parsed.faults) own.faults.push({ ...fault, reason: `${name}: ${fault.reason}` });
    }
    return faults.flat();
  }

  private parsed(source: string): ParsedMessage {
    const { receivedAt, keptFrom } = this;
    return new ParsedMessage({ stamp: uniqueNow, stampOnce: (run) => stampOnce([source, run]), receivedAt, keptFrom });
  }
}
