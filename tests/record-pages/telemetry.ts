import { alarmRules, alarms, pages } from '@fairlead/contracts';
import { type Company, eventually, Fleet } from '@fairlead/testing';

export async function telemetryPages(given: Company) {
  const fleet = new Fleet(given);
  const logger = await fleet.logger({ assetId: (await fleet.asset()).id });
  const condition = { kind: 'threshold', key: 'coolant', direction: 'above', raiseAt: '95' } as const;
  const rule = await given.admin.call(alarmRules.create, { name: 'Coolant too hot', condition });

  await logger.publishes('{"coolant":');
  await logger.publishes({ Crane: [{ load: 3 }] }, 'v1/gateway/telemetry');
  await logger.publishes({ coolant: 96, latitude: 57.1, longitude: -2 });
  await fleet.disconnect();
  const alarmPage = await eventually(async () => pages.alarm((await given.admin.call(alarms.list, {})).items[0].id));

  return [
    pages.device(logger.id),
    pages.device('new'),
    `/dashboard/telemetry-readings/device/${logger.id}/table`,
    pages.alarmRule(rule.id),
    alarmPage,
  ];
}
