import { join } from 'node:path';
import type { RuntimeSettings } from '@fairlead/service-kit';
import { mqttSettings } from './mqtt-settings';
import type { Settings } from './settings';

export function publicUrlOf({ PUBLIC_URL, HOST, PORT }: Settings): string {
  if (PUBLIC_URL) return PUBLIC_URL.replace(/\/+$/, '');
  if (HOST === '0.0.0.0' || HOST === '::') return `http://localhost:${PORT}`;
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
}

export function fileSettings(settings: Settings): Pick<RuntimeSettings, 'filesFolder' | 's3Url'> {
  return { filesFolder: join(settings.FAIRLEAD_DATA_DIR, 'files'), s3Url: settings.S3_URL };
}

export function runtimeSettings(
  settings: Settings,
  shared: Pick<RuntimeSettings, 'databaseUrl' | 'natsUrl' | 'secret'>,
): RuntimeSettings {
  const { FAIRLEAD_ADMIN_EMAIL: address, FAIRLEAD_ADMIN_PASSWORD: password } = settings;
  const { OIDC_NAME: name, OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = settings;
  const publicUrl = publicUrlOf(settings);
  return {
    ...shared,
    ...fileSettings(settings),
    publicUrl,
    mail: {
      smtpUrl: settings.SMTP_URL,
      from: settings.MAIL_FROM ?? `Fairlead <fairlead@${new URL(publicUrl).hostname}>`,
      folder: join(settings.FAIRLEAD_DATA_DIR, 'mail'),
    },
    mqtt: mqttSettings(settings, publicUrl),
    rateLimit: settings.RATE_LIMIT,
    linkRateLimit: settings.LINK_RATE_LIMIT,
    trustedProxies: settings.TRUSTED_PROXIES,
    webhookAllowedHosts: settings.WEBHOOK_ALLOWED_HOSTS,
    singleSignOn: issuer && clientId && clientSecret ? { name, issuer, clientId, clientSecret } : undefined,
    firstAdministrator: address && password ? { email: address, password } : undefined,
  };
}
