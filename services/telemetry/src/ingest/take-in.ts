import { clock } from '@fairlead/service-kit';
import type { EntityManager } from 'typeorm';
import type { Sender } from '../devices/tokens';
import { type Fault, Findings } from '../formats/findings';
import { type Content, readMessage, readNamed } from '../formats/read-message';
import { devicesNamed, holdReadings } from '../unknown-devices/holding';
import { Batch } from './batch';
import { uniqueNow } from './stamps';

const MAX_NAMES_IN_MESSAGE = 1000;

export interface Message extends Content {
  /** A device with a token, or a name in a topic of the bridged broker. */
  from: Sender | string;
}

/** Reads messages into the batch that stores them. Readings for names that no device has are held at once. */
export class TakeIn {
  readonly batch = new Batch();
  readonly receivedAt = clock.milliseconds();

  constructor(
    private readonly db: EntityManager,
    private readonly keptFrom: number,
  ) {}

  /** Returns what was wrong with the message. */
  async read(message: Message): Promise<Fault[]> {
    const { from, topic } = message;
    if (typeof from === 'string') return this.readBridged(from, message);

    const findings = this.findings();
    const named = readMessage(message, from.ownVessel, findings);
    const theirFaults = named.length > 0 ? await this.readForOthers(from, topic, named, findings) : [];
    this.batch.addMessage(from.id, topic, findings);
    return [...findings.faults, ...theirFaults];
  }

  private async readBridged(name: string, message: Message): Promise<Fault[]> {
    const device = (await devicesNamed(this.db, null, [name])).get(name);
    const findings = this.findings();
    readMessage(message, device?.ownVessel ?? null, findings);

    if (!device) await holdReadings(this.db, null, name, findings);
    else if (device.active) this.batch.addMessage(device.id, message.topic, findings);
    return findings.faults;
  }

  private async readForOthers(
    gateway: Sender,
    topic: string,
    named: [string, unknown][],
    gatewayFindings: Findings,
  ): Promise<Fault[]> {
    if (named.length > MAX_NAMES_IN_MESSAGE) {
      gatewayFindings.malformed(`A message may name ${MAX_NAMES_IN_MESSAGE} devices at most`, '');
      return [];
    }
    const names = named.map(([name]) => name);
    const devices = await devicesNamed(this.db, gateway.id, names);
    const faults: Fault[][] = [];

    for (const [name, payload] of named) {
      const [device, findings] = [devices.get(name), this.findings()];
      readNamed(payload, findings);
      if (device?.active) {
        this.batch.addMessage(device.id, topic, findings);
        faults.push(findings.faults);
        continue;
      }
      if (device) findings.setAside('The device is deactivated', JSON.stringify(findings.samples));
      else await holdReadings(this.db, gateway.id, name, findings);
      for (const fault of findings.faults)
        gatewayFindings.faults.push({ ...fault, reason: `${name}: ${fault.reason}` });
    }
    return faults.flat();
  }

  private findings(): Findings {
    return new Findings({ stamp: uniqueNow, receivedAt: this.receivedAt, keptFrom: this.keptFrom });
  }
}
