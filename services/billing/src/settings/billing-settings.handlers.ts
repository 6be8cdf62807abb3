import { type BillingSettings, billingSettings, holds, type Input, isLimited } from '@fairlead/contracts';
import { assertCompanyWide, assign, type Call, type Context, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Chart } from '../chart/chart';
import { setRoleCodes } from '../chart/roles';
import { BillingSettingsEntity, readSettings, SETTINGS_ID } from './billing-settings.entity';

async function show(settings: BillingSettingsEntity, context: Context): Promise<BillingSettings> {
  const { caller } = context;
  const actions = holds(caller, 'finance.write') && !isLimited(caller) ? ['edit'] : [];
  return { ...settings, accountCodes: (await Chart.read(context)).codesByRole, actions };
}

@Controller()
export class BillingSettingsHandlers {
  @Handles(billingSettings.get)
  async get(_input: object, call: Call): Promise<BillingSettings> {
    return show(await readSettings(call), call);
  }

  @Handles(billingSettings.update)
  async update(input: Input<typeof billingSettings.update>, work: UnitOfWork): Promise<BillingSettings> {
    const { version, reminderDays, accountCodes, ...changes } = input;
    assertCompanyWide(work.caller, 'change the billing settings');
    const settings = await work.lock(BillingSettingsEntity, { id: SETTINGS_ID, version });
    assign(settings, {
      ...changes,
      reminderDays: reminderDays && [...new Set(reminderDays)].sort((a, b) => a - b),
    });
    if (accountCodes) await setRoleCodes(work, accountCodes);
    return show(await work.save(settings), work);
  }
}
