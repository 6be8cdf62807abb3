import { areaFeatures } from '../areas';
import * as overviews from '../overviews';
import type { Feature } from '../shared/routing/feature';
import { accountFeature } from './account/account.feature';
import { deviceFeature } from './device/device.feature';

export const features: Feature[] = [...areaFeatures, ...Object.values(overviews), accountFeature, deviceFeature];
