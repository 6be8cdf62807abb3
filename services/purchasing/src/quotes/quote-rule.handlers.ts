import { holds, type Input, isLimited, type QuoteRule, quoteRules } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import { assertCompanyWide, assign, type Call, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { QuoteRuleEntity, quoteRuleOf } from './quote-rule';

@Controller()
export class QuoteRuleHandlers {
  @Handles(quoteRules.get)
  async get(_input: object, call: Call): Promise<QuoteRule> {
    const mayEdit = holds(call.caller, 'approval-rule.write') && !isLimited(call.caller);
    return { ...(await quoteRuleOf(call)), actions: mayEdit ? ['edit'] : [] };
  }

  @Handles(quoteRules.update)
  async update({ version, above, ...changes }: Input<typeof quoteRules.update>, work: UnitOfWork): Promise<QuoteRule> {
    assertCompanyWide(work.caller, 'change the rule for quotes');
    const rule = await work.lock(QuoteRuleEntity, { id: (await quoteRuleOf(work)).id, version });
    assign(rule, { ...changes, above: above && toAmount(above, work.caller.company.baseCurrency) });
    return { ...(await work.save(rule)), actions: ['edit'] };
  }
}
