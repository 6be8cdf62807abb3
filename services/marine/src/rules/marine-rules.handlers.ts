import { type Caller, holds, type Input, isLimited, type MarineRules, marineRules } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, type Call, forbidden, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { limitsOf, MarineRulesEntity } from './marine-rules.entity';

/** A rule binds every vessel, so someone who works with only some of them can't change it. */
export function assertMaySetRules(caller: Caller): void {
  if (isLimited(caller)) {
    throw forbidden('whole-fleet', 'This rule holds for the whole fleet. Ask someone who works across the company.');
  }
}

export function ruleActions(caller: Caller): string[] {
  return holds(caller, 'marine-rule.write') && !isLimited(caller) ? ['edit'] : [];
}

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
