import { z } from 'zod';
import { type Command, command } from '../platform/operation';

export const MAX_MESSAGE_BYTES = 256 * 1024;

/** The topic on which a device publishes each format. */
export const topics = {
  telemetry: 'v1/devices/me/telemetry',
  gateway: 'v1/gateway/telemetry',
  nmea: 'v1/devices/me/nmea',
  signalk: 'v1/devices/me/signalk',
} as const;

export type MessageFormat = keyof typeof topics;

const Posted = z.object({ token: z.string().describe("The device's token"), payload: z.string() });

const Receipt = z.object({
  problems: z.array(z.string()).describe('Why a part of the message was not stored. The rest was'),
});
export type MessageReceipt = z.infer<typeof Receipt>;

function byHttp(format: MessageFormat, path: string): Command<typeof Posted, typeof Receipt> {
  return command({
    summary: `Store what a device would publish on ${topics[format]}`,
    path: `/:token/${path}`,
    subject: `telemetry.message.${format}`,
    access: 'public',
    input: Posted,
    textBody: 'payload',
    output: Receipt,
  });
}

/** The token is in the path, where gateways that were set up for ThingsBoard put it. */
export const deviceMessages = {
  telemetry: byHttp('telemetry', 'telemetry'),
  gateway: byHttp('gateway', 'gateway/telemetry'),
  nmea: byHttp('nmea', 'nmea'),
  signalk: byHttp('signalk', 'signalk'),
};
