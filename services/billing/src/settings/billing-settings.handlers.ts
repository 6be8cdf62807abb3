import { type BillingSettings, billingSettings, type Caller, holds, type Input, isLimited } from '@fairlead/contracts';
import { assertCompanyWide, assign, type Call, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { BillingSettingsEntity, readSettings, SETTINGS_ID } from './billing-settings.entity';

function show(settings: BillingSettingsEntity, caller: Caller): BillingSettings {
  const actions = holds(caller, 'finance.write') && !isLimited(caller) ? ['edit'] : [];
  return { ...settings, accountCodes: settings.everyAccountCode, actions };
}

@Controller()
export class BillingSettingsHandlers {
  @Handles(billingSettings.get)
  async get(_input: object, call: Call): Promise<BillingSettings> {
    return show(await readSettings(call), call.caller);
  }

  @Handles(billingSettings.update)
  async update(input: Input<typeof billingSettings.update>, work: UnitOfWork): Promise<BillingSettings> {
    const { version, reminderDays, accountCodes, ...changes } = input;
    assertCompanyWide(work.caller, 'change the billing settings');
    const settings = await work.lock(BillingSettingsEntity, { id: SETTINGS_ID, version });
    assign(settings, {
      ...changes,
      reminderDays: reminderDays && [...new Set(reminderDays)].sort((a, b) => a - b),
      accountCodes: { ...settings.accountCodes, ...accountCodes },
    });
    return show(await work.save(settings), work.caller);
  }
}
