import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { email, MIN_PASSWORD_LENGTH } from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { z } from 'zod';

const notAPort = 'Give a port from 1 to 65535';
const notARate = 'Give a whole number of requests';
const notABucket = 'Give https://key:secret@host/bucket, with any slash in the secret written as %2F';

const isNatsUrl = (url: string): boolean => /^(nats|tls):\/\/./.test(url.trim()) && URL.canParse(url.trim());

const port = z.coerce.number(notAPort).int(notAPort).min(1, notAPort).max(65_535, notAPort);

/** As a URL spells it. An IPv6 address may come without its brackets. */
const hostAndPort = z
  .string()
  .transform((host) => (isIPv6(host) ? `[${host}]` : host))
  .refine(
    (host) => !/[/\\@?#*]/.test(host) && URL.canParse(`http://${host}`),
    'Give names or addresses with no scheme or path, such as erp.internal,10.0.0.5:8443',
  )
  .transform((host) => new URL(`http://${host}`).hostname + (/:\d+$/.exec(host)?.[0] ?? ''));

const Settings = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: port.default(3000),
    METRICS_PORT: port.optional(),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'Give debug, info, warn or error').optional(),
    RATE_LIMIT: z.coerce.number(notARate).int(notARate).min(1, notARate).default(2000),
    LINK_RATE_LIMIT: z.coerce.number(notARate).int(notARate).min(1, notARate).default(60),
    MQTT_PORT: port.default(1883),
    MQTT_TLS_CERT: z.string().optional(),
    MQTT_TLS_KEY: z.string().optional(),
    MQTT_PUBLIC_URL: z.url({ protocol: /^mqtts?$/, error: 'Give mqtts://devices.example.com:8883' }).optional(),
    MQTT_BRIDGE_URL: z.url({ protocol: /^mqtts?$/, error: 'Give mqtt://user:password@host:1883' }).optional(),
    MQTT_BRIDGE_TOPIC: z
      .string()
      .regex(/^([^+#/]*\/)*\+(\/(\+|[^+#/]*))*(\/#)?$/, "Give a filter with + for the device's code, such as fleet/+/#")
      // One replica subscribes at a time, and a broker with no shared subscriptions would take this for a topic.
      .transform((filter) => filter.replace(/^\$share\/[^/+]+\//, ''))
      .default('devices/+/+'),
    MQTT_BRIDGE_CLIENT_ID: z.string().default('fairlead'),
    PUBLIC_URL: z
      .url({ protocol: /^https?$/, error: 'Give an address such as https://fairlead.example.com' })
      .optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'Give postgres://user:password@host/database')
      .optional(),
    NATS_URL: z
      .string()
      .refine((urls) => urls.split(',').every(isNatsUrl), 'Give nats://user:password@host:4222, or tls://')
      .optional(),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'Give smtp://user:password@host:587' }).optional(),
    MAIL_FROM: z.string().includes('@', 'Give a sender such as Fairlead <fairlead@example.com>').optional(),
    S3_URL: z
      .url(notABucket)
      .regex(/^https?:\/\/[^:/]+:[^/]+@[^/]+\/[^/?]+\/?(\?.*)?$/, notABucket)
      .optional(),
    FAIRLEAD_DATA_DIR: z
      .string()
      .default('.fairlead')
      .transform((folder) => resolve(folder)),
    FAIRLEAD_SECRET: z.string().min(32, 'Use at least 32 characters').optional(),
    FAIRLEAD_API_KEY: z.string().optional(),
    FAIRLEAD_ADMIN_EMAIL: email.optional(),
    FAIRLEAD_ADMIN_PASSWORD: z
      .string()
      .max(256)
      .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters`)
      .optional(),
    TRUSTED_PROXIES: z
      .string()
      .transform((list) => list.split(',').map((proxy) => proxy.trim()))
      .pipe(
        z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'Give addresses or ranges, such as 10.0.0.0/8')),
      )
      .default([]),
    WEBHOOK_ALLOWED_HOSTS: z
      .string()
      .transform((list) =>
        list
          .split(',')
          .map((host) => host.trim())
          .filter(Boolean),
      )
      .pipe(z.array(hostAndPort))
      .default([]),
    OIDC_ISSUER: z
      .url('Give an address such as https://login.example.com')
      .regex(/^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/, 'Use https')
      .optional(),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_NAME: z.string().default('single sign-on'),
  })
  .refine((given) => new Set([!given.OIDC_ISSUER, !given.OIDC_CLIENT_ID, !given.OIDC_CLIENT_SECRET]).size === 1, {
    path: ['OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET'],
    error: 'Set all or none',
  })
  .refine((given) => Boolean(given.MQTT_TLS_CERT) === Boolean(given.MQTT_TLS_KEY), {
    path: ['MQTT_TLS_CERT and MQTT_TLS_KEY'],
    error: 'Set both or neither',
  })
  .refine((given) => given.PORT !== given.MQTT_PORT, {
    path: ['PORT and MQTT_PORT'],
    error: 'Give each a port of its own',
    when: ({ issues }) => issues.length === 0,
  })
  .refine((given) => Boolean(given.FAIRLEAD_ADMIN_EMAIL) === Boolean(given.FAIRLEAD_ADMIN_PASSWORD), {
    path: ['FAIRLEAD_ADMIN_EMAIL and FAIRLEAD_ADMIN_PASSWORD'],
    error: 'Set both or neither',
  });
export const settingNames = Object.keys(Settings.shape);
export type Settings = z.infer<typeof Settings>;

export function readSettings(environment = process.env): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== ''));
  const { data, error } = Settings.safeParse(given);
  if (error)
    throw new SetUpError(error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join('\n'));
  return data;
}
