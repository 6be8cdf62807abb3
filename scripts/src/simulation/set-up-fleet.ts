import {
  alarmRules,
  assets,
  auth,
  devices,
  meters,
  type Operation,
  type Output,
  type ProblemDocument,
  type Sent,
  toHttpCall,
} from '@fairlead/contracts';
import { SetUpError } from '@fairlead/servers';
import { instruments, type Vessel } from './vessel';

/** The product's public API. */
export class Api {
  constructor(
    private readonly url: string,
    private token?: string,
  ) {}

  async signIn(email: string, password: string): Promise<this> {
    this.token = (await this.call(auth.signIn, { email, password })).accessToken;
    return this;
  }

  async call<Op extends Operation>(operation: Op, input: Sent<Op>): Promise<Output<Op>> {
    const { url, method, body } = toHttpCall(operation, input);
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${this.token ?? ''}` };
    const request = { method, headers, body: body && JSON.stringify(body), redirect: 'error' } as const;
    try {
      const response = await fetch(new URL(url, this.url), request);
      const answer: unknown = await response.json();
      if (response.ok) return answer as Output<Op>;
      throw new SetUpError(`Fairlead refused: ${(answer as ProblemDocument).detail}`);
    } catch (error) {
      if (error instanceof SetUpError) throw error;
      throw new SetUpError(`No Fairlead answers at ${this.url}. Start it, or give its address with --url.`);
    }
  }
}

/** Adds the vessel, her logger, her hour meter and an alarm rule, or finds those of an earlier run. Returns a token. */
export async function setUpVessel(api: Api, { code, name }: Vessel): Promise<string> {
  const [earlier] = (await api.call(devices.list, { code })).items;
  if (earlier) return (await api.call(devices.rotateToken, { id: earlier.id })).token;

  const [known] = (await api.call(assets.list, { code })).items;
  const { id: assetId } = known ?? (await api.call(assets.create, { code, name, kind: 'vessel' }));
  const { id, token } = await api.call(devices.create, { code, name: `${name} logger`, assetId });

  for (const [key, [label, unit]] of Object.entries(instruments)) {
    await api.call(devices.describeKey, { id, key, label, unit });
  }
  await api.call(meters.create, { assetId, name: 'Main engine', unit: 'h', deviceId: id, key: 'engineHours' });
  await api.call(alarmRules.create, {
    name: 'Coolant too hot',
    deviceId: id,
    condition: {
      kind: 'threshold',
      key: 'coolantTemp',
      direction: 'above',
      raiseAt: '95',
      clearAt: '90',
      holdSeconds: 60,
    },
    guard: { key: 'rpm', direction: 'above', value: '300' },
  });
  return token;
}
