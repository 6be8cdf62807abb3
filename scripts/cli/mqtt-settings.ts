import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { SetUpError } from '@fairlead/servers';
import { messageOf, type MqttSettings } from '@fairlead/service-kit';
import type { Settings } from './settings';

function readTls({ MQTT_TLS_CERT, MQTT_TLS_KEY }: Settings): MqttSettings['tls'] {
  if (!MQTT_TLS_CERT || !MQTT_TLS_KEY) return undefined;
  try {
    const tls = { cert: readFileSync(MQTT_TLS_CERT), key: readFileSync(MQTT_TLS_KEY) };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    const remedy = 'Give the PEM files of a certificate and its key';
    throw new SetUpError(`MQTT_TLS_CERT and MQTT_TLS_KEY: ${remedy} (${messageOf(error)}).`);
  }
}

export function mqttSettings(settings: Settings, productUrl: string): MqttSettings {
  const { HOST: host, MQTT_PORT: port, MQTT_BRIDGE_URL: url } = settings;
  const tls = readTls(settings);
  return {
    host,
    port,
    tls,
    publicUrl: settings.MQTT_PUBLIC_URL ?? `${tls ? 'mqtts' : 'mqtt'}://${new URL(productUrl).hostname}:${port}`,
    bridge: url ? { url, topic: settings.MQTT_BRIDGE_TOPIC, clientId: settings.MQTT_BRIDGE_CLIENT_ID } : undefined,
  };
}
