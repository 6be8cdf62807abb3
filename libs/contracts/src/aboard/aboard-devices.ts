import { z } from 'zod';
import { Caller } from '../platform/caller';
import { atVersion, flag, id, instant, Person, recordFields } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const MAX_KEPT_VESSELS = 10;

export const AboardDevice = z.object({
  ...recordFields,
  name: z.string().describe('Its browser and system'),
  vessels: z.array(z.object({ assetId: id, name: z.string() })),
  people: z.array(Person).describe('All who have kept a vessel on it'),
  status: z.enum(['in-use', 'cut-off', 'wiped']).describe('One that is cut off is wiped at its next contact'),
  heardAt: instant.nullable(),
  synchronisedAt: instant
    .nullable()
    .describe('When it had last sent all that it could, and brought its copy up to date'),
  waiting: z.int().describe('The steps that it still held at its last contact'),
  refused: z.int(),
});
export type AboardDevice = z.infer<typeof AboardDevice>;

/** How a device is known, also while nobody is signed in on it. */
export const DeviceCredential = z.object({ id, token: z.base64url().max(100) });
export type DeviceCredential = z.infer<typeof DeviceCredential>;

export const DeviceKeys = z.object({
  outbox: z.string().describe('Encrypts the outbox, which all who use the device share'),
  personal: z.string().describe("Encrypts this person's copy, drafts and session"),
  signing: z.string().describe("Signs this person's steps"),
});
export type DeviceKeys = z.infer<typeof DeviceKeys>;

export const keptVessels = z.array(id).max(MAX_KEPT_VESSELS, `A device keeps at most ${MAX_KEPT_VESSELS} vessels`);

const stepCount = z.int().min(0).max(1_000_000);

export const aboardDevices = {
  list: query({
    summary: 'List the phones and tablets that keep a vessel, and when each last synchronised',
    path: '/aboard-devices',
    subject: 'identity.aboard-device.list',
    access: 'vessel.read',
    input: z.object({
      ...listFields(['vessel'], 'vessel'),
      aboardId: id.optional().describe('Those that keep the vessel with this asset'),
      cutOff: flag.optional(),
    }),
    output: pageOf(AboardDevice),
    shows: ['AboardDevice'],
  }),
  enrol: command({
    summary: 'Keep vessels on this device for the caller, and get the keys of what it stores',
    path: '/aboard-devices',
    subject: 'identity.aboard-device.enrol',
    access: 'signed-in',
    input: z.object({
      device: DeviceCredential.optional().describe('Left out the first time'),
      vesselAssetIds: keptVessels,
    }),
    output: z.object({ device: DeviceCredential, keys: DeviceKeys }),
    touches: ['AboardDevice'],
  }),
  checkIn: command({
    summary: 'Say how many steps a device holds, and learn the time and whether it is cut off',
    path: '/aboard-devices/check-in',
    subject: 'identity.aboard-device.check-in',
    access: 'public',
    input: z.object({ device: DeviceCredential, waiting: stepCount, refused: stepCount, synchronised: z.boolean() }),
    output: z.object({
      now: instant,
      cutOff: z.boolean(),
      signedOutIds: z.array(id).describe('The users whose sign-in on it was ended, and did not merely run out'),
    }),
    synchronises: true,
  }),
  cutOff: command({
    summary: 'Sign everyone out of a lost device for good, and have it wipe itself at its next contact',
    path: '/aboard-devices/:id/cut-off',
    subject: 'identity.aboard-device.cut-off',
    access: 'user.write',
    input: atVersion,
    output: AboardDevice,
    touches: ['AboardDevice', 'Access'],
  }),
  people: query({
    summary: 'Say who may have steps carried out from a device that the caller uses, and what each may do now',
    subject: 'identity.aboard-device.people',
    access: 'internal',
    input: z.object({ deviceId: id }),
    output: z.array(Caller),
  }),
};
