import type { Feature } from '../shared/routing/feature';
import * as admin from './admin';
import * as approvals from './approvals';
import * as assets from './assets';
import * as billing from './billing';
import * as inventory from './inventory';
import * as jobs from './jobs';
import * as marine from './marine';
import * as purchasing from './purchasing';
import * as records from './records';
import * as telemetry from './telemetry';

const areas: Record<string, Feature>[] = [
  admin,
  approvals,
  assets,
  billing,
  inventory,
  jobs,
  marine,
  purchasing,
  records,
  telemetry,
];

export const areaFeatures = areas.flatMap((area) => Object.values(area));
