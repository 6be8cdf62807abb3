import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { auth } from '@fairlead/contracts';
import { Contacts, Device, DeviceClock, openStorage, People } from '@fairlead/device';
import type { Member } from '@fairlead/testing';

const NO_ANSWER = { status: 0, code: 'no-answer' };

/** The device's own code with no page around it, for stories of thousands of steps. Its clock and its link are the story's to set. */
export class BareDevice {
  /** How far its clock is ahead of the real time. */
  aheadMs = 0;
  /** Asked before each request, and again before its answer. */
  loses = () => false;
  device: Device;
  contacts: Contacts;
  wasCutOff = false;

  private readonly turns = new Map();
  private readonly kept = new Map();

  private constructor(public member: Member) {}

  static async of(member: Member, aheadMs = 0) {
    const bare = new BareDevice(member);
    bare.aheadMs = aheadMs;
    const environment = bare.environment();
    const storage = await openStorage(randomUUID());
    const profile = await member.call(auth.me, {});
    const keys = await new People(storage).enrol(environment.shore, profile, profile.vesselAssetIds);
    bare.device = await Device.open(storage, member.id, keys, environment);
    bare.contacts = new Contacts(bare.device, {
      onChange() {},
      onSignedOut() {},
      onCutOff: () => (bare.wasCutOff = true),
    });
    await bare.synchronise();
    return bare;
  }

  /** Gives what the device shows for it meanwhile. */
  async does(operation, input, file?: Blob) {
    return (await this.device.record(operation, input, { intention: randomUUID(), file })).output;
  }

  reads(operation, input) {
    return this.device.read(operation, input);
  }

  get unsent() {
    return this.device.outbox.steps.filter(({ state }) => state !== 'sent');
  }

  /** Makes contact until one goes through whole. */
  async synchronise() {
    this.contacts.renew();
    for (let tries = 0; tries < 300; tries++) if (await this.contacts.make()) return;
    throw new Error(`No contact went through. ${this.contacts.trouble ?? ''}`);
  }

  private environment() {
    const { kept, turns } = this;
    const values = { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value) };
    return {
      shore: {
        call: (operation, input, body) => this.call(operation, input, body),
        fetchFile: async (url) => (await this.member.fetch(url)).arrayBuffer(),
      },
      clock: new DeviceClock(values, () => Date.now() + this.aheadMs),
      exclusively(name, job) {
        const turn = (turns.get(name) ?? Promise.resolve()).then(job, job);
        turns.set(name, turn);
        return turn;
      },
      announce() {},
    };
  }

  private async call(operation, input, body) {
    if (this.loses()) throw NO_ANSWER;
    const answer = await (body
      ? this.member.upload(operation, input, Buffer.from(await body.arrayBuffer()))
      : this.member.call(operation, input));
    if (this.loses()) throw NO_ANSWER;
    return answer;
  }
}
