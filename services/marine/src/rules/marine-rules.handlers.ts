import { type Input, type MarineRules, marineRules } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertMaySetRules, ruleActions } from './fleet-wide';
import { limitsOf, MarineRulesEntity } from './marine-rules.entity';

@Controller()
export class MarineRuleHandlers {
  @Handles(marineRules.get)
  async get(_input: object, call: Call): Promise<MarineRules> {
    return { ...(await limitsOf(call)), actions: ruleActions(call.caller) };
  }

  @Handles(marineRules.update)
  async update({ version, ...changes }: Input<typeof marineRules.update>, work: UnitOfWork): Promise<MarineRules> {
    assertMaySetRules(work.caller);
    const { id } = await limitsOf(work);
    const limits = assign(await work.lock(MarineRulesEntity, { id, version }), changes);
    if (decimal(limits.oxygenTo).lessThan(limits.oxygenFrom)) {
      throw refused('empty-range', `The upper limit of oxygen can't be below ${limits.oxygenFrom}%.`, 'oxygenTo');
    }
    if (new Set(limits.toxicGases.map(({ gas }) => gas.toLowerCase())).size < limits.toxicGases.length) {
      throw refused('repeated-gas', 'A gas is listed twice. Keep one of the two.', 'toxicGases');
    }
    return { ...(await work.save(limits)), actions: ruleActions(work.caller) };
  }
}
