import { topics } from '@fairlead/contracts';
import { connectAsync, type MqttClient } from 'mqtt';
import { untilHandled } from '../backlogs';
import { upTo } from '../timing';
import { type Company, type Logger, nth } from './company';
import { makeAll } from './progress';

export const KEYS = 10;
const INTERVAL_MS = 10_000;
const SAMPLES_IN_MESSAGE = 1000;
/** In the large company, this share gives the first logger a whole year. */
const SHARE_OF_FIRST_LOGGER = 0.64;

export function connectLogger({ installation }: Company, { token }: Logger): Promise<MqttClient> {
  return connectAsync(installation.mqttUrl, { username: token, reconnectPeriod: 0, connectTimeout: 60_000 });
}

/** Sets of values such as `{"k0":512.37,"k1":…}`, from 0 to 1,000, ready to be put in messages. */
export function valueSets(keys: number): string[] {
  const valueOf = (seed: number): number => ((seed * 7919) % 100_000) / 100;
  return upTo(997).map((set) =>
    JSON.stringify(Object.fromEntries(upTo(keys).map((key) => [`k${key}`, valueOf(set * keys + key)]))),
  );
}

/** Each logger sends ten keys for every ten seconds, up to now. */
export async function makeReadings(company: Company, values: number): Promise<void> {
  const { loggers, installation } = company;
  const messages = values / KEYS / SAMPLES_IN_MESSAGE;
  const clients = await Promise.all(loggers.map((logger) => connectLogger(company, logger)));
  const [now, sets, fromFirst] = [Date.now(), valueSets(KEYS), Math.round(messages * SHARE_OF_FIRST_LOGGER)];

  const send = async (index: number): Promise<void> => {
    const others = loggers.length - 1;
    const late = index - fromFirst;
    const [logger, stepsBack] =
      late < 0 ? [0, fromFirst - index] : [1 + (late % others), Math.ceil((messages - index) / others)];
    const start = now - stepsBack * SAMPLES_IN_MESSAGE * INTERVAL_MS;
    const samples = upTo(SAMPLES_IN_MESSAGE).map(
      (sample) => `{"ts":${start + sample * INTERVAL_MS},"values":${nth(sets, index + sample)}}`,
    );
    await nth(clients, logger).publishAsync(topics.telemetry, `[${samples.join()}]`, { qos: 1 });
    // Storing is quicker than summing up, and the queue between them would take gigabytes.
    if (index % 100 === 99) await untilHandled(installation);
  };
  await makeAll('messages of 10,000 values', messages, send, 1);
  await Promise.all(clients.map((client) => client.endAsync()));
}
