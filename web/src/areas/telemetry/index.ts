export { alarmsFeature } from './alarms/alarms.feature';
export { devicesFeature } from './devices/devices.feature';
export { hubFeature } from './hub/hub.feature';
export { readingsFeature } from './readings/readings.feature';
