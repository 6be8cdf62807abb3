import {
  type Caller,
  holds,
  type Input,
  isLimited,
  periodLock,
  type StockSettings,
  stockSettings,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { after, assertCompanyWide, assign, type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { SETTINGS_ID, StockSettingsEntity } from './stock-settings.entity';

@Controller()
export class StockSettingsHandlers {
  @Handles(stockSettings.get)
  async get(_input: object, call: Call): Promise<StockSettings> {
    return showSettings(await call.get(StockSettingsEntity, SETTINGS_ID), call.caller);
  }

  @Handles(stockSettings.update)
  async update(input: Input<typeof stockSettings.update>, work: UnitOfWork): Promise<StockSettings> {
    const settings = await lockSettings(work, input);
    settings.receiptTolerance = plain(input.receiptTolerance);
    return showSettings(await work.save(settings), work.caller);
  }

  @Handles(periodLock.lock)
  async lock(input: Input<typeof periodLock.lock>, work: UnitOfWork): Promise<StockSettings> {
    const { through } = input;
    const settings = await lockSettings(work, input);
    if (through >= work.today) {
      throw refused('future-date', `${through} is not over yet. Give an earlier day.`, 'through');
    }
    if (settings.lockedThrough !== null && through < settings.lockedThrough) {
      const detail = `The books are locked through ${settings.lockedThrough}. To open days again, reopen them with a reason.`;
      throw refused('already-locked', detail, 'through');
    }
    assign(settings, { lockedThrough: through, reopeningReason: null });
    return showSettings(await work.save(settings, 'locked'), work.caller);
  }

  @Handles(periodLock.reopen)
  async reopen(input: Input<typeof periodLock.reopen>, work: UnitOfWork): Promise<StockSettings> {
    const { from, reason } = input;
    const settings = await lockSettings(work, input);
    if (settings.lockedThrough === null || from > settings.lockedThrough) {
      throw refused('not-locked', `${from} is open already. Give the first locked day that should open.`, 'from');
    }
    const dayBefore = after(from, { days: -1 });
    assign(settings, { lockedThrough: dayBefore < '1900' ? null : dayBefore, reopeningReason: reason });
    return showSettings(await work.save(settings, 'reopened', 'override'), work.caller);
  }

  @Handles(periodLock.lookUp)
  lookUp(_input: object, call: Call): Promise<StockSettingsEntity> {
    return call.get(StockSettingsEntity, SETTINGS_ID);
  }
}

function lockSettings(work: UnitOfWork, { version }: { version?: number }): Promise<StockSettingsEntity> {
  assertCompanyWide(work.caller, 'change the stock settings or the period lock');
  return work.lock(StockSettingsEntity, { id: SETTINGS_ID, version });
}

function showSettings(settings: StockSettingsEntity, caller: Caller): StockSettings {
  const locking = holds(caller, 'period.lock') ? ['lock', ...(settings.lockedThrough ? ['reopen'] : [])] : [];
  const editing = holds(caller, 'stock-settings.write') ? ['edit'] : [];
  return { ...settings, actions: isLimited(caller) ? [] : [...editing, ...locking] };
}
