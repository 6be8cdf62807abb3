export interface MailSettings {
  smtpUrl?: string;
  from: string;
  /** Where mail is written when there is no SMTP server. */
  folder: string;
}

export interface BridgeSettings {
  url: string;
  /** A topic filter whose first `+` stands for the device. */
  topic: string;
  clientId: string;
}

export interface MqttSettings {
  host: string;
  port: number;
  tls?: { cert: Buffer; key: Buffer };
  /** The address that devices are given. */
  publicUrl: string;
  bridge?: BridgeSettings;
}

/** What the gateway and every service need in order to run. */
export interface RuntimeSettings {
  databaseUrl: string;
  natsUrl: string;
  /** The root of every key. All replicas share it. */
  secret: string;
  filesFolder: string;
  /** A bucket that takes the folder's place. */
  s3Url?: string;
  publicUrl: string;
  mail: MailSettings;
  mqtt: MqttSettings;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  /** Hosts that webhooks may reach although they aren't public, each with a port or without. */
  webhookAllowedHosts: string[];
  /** How many requests a gateway takes from one address in a second. */
  rateLimit: number;
  /** How often in a minute one address may use signed links. */
  linkRateLimit: number;
  singleSignOn?: { name: string; issuer: string; clientId: string; clientSecret: string };
  firstAdministrator?: { email: string; password: string };
}

/** A started gateway or service. */
export interface Running {
  /** What the person who started it must be told. */
  notices?: string[];
  isReady(): Promise<boolean>;
  /** Finishes the work in hand first. */
  stop(): Promise<void>;
}
