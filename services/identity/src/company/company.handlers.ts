import {
  type Caller,
  company,
  type CompanySettings,
  holds,
  type Input,
  isLimited,
  type Letterhead,
  numberFormatOf,
  type Numbering,
  numberSeries,
  type Output,
} from '@fairlead/contracts';
import { assertCompanyWide, assign, type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CompanyEntity, theCompany } from './company.entity';
import { readLogo, replaceLogo } from './logo';

function everySeries(numbering: Numbering): Numbering {
  return Object.fromEntries(Object.keys(numberSeries).map((series) => [series, numberFormatOf(numbering, series)]));
}

function showCompany(settings: CompanyEntity, caller: Caller): CompanySettings {
  const actions = holds(caller, 'company.write') && !isLimited(caller) ? ['edit'] : [];
  return { ...settings, numbering: everySeries(settings.numbering), actions };
}

function renumbered(before: Numbering, changes: Numbering): Numbering {
  const after = { ...before, ...changes };
  const prefixes = Object.values(everySeries(after)).map(({ prefix }) => prefix);

  for (const [series, { prefix }] of Object.entries(changes)) {
    if (!Object.hasOwn(numberSeries, series)) {
      const known = Object.keys(numberSeries).join(', ');
      throw refused('unknown-series', `There is no series "${series}". Use ${known}.`, 'numbering');
    }
    if (prefixes.indexOf(prefix) !== prefixes.lastIndexOf(prefix)) {
      const detail = `Two kinds of document would start with ${prefix}. Give each its own prefix.`;
      throw refused('duplicate-prefix', detail, `numbering.${series}.prefix`);
    }
  }
  return after;
}

@Controller()
export class CompanyHandlers {
  @Handles(company.get)
  async get(_input: unknown, call: Call): Promise<CompanySettings> {
    return showCompany(await theCompany(call), call.caller);
  }

  @Handles(company.update)
  async update(input: Input<typeof company.update>, work: UnitOfWork): Promise<CompanySettings> {
    const { version, numbering = {}, logo, ...changes } = input;
    assertCompanyWide(work.caller, "change the company's settings");
    const settings = await work.lock(CompanyEntity, { id: (await theCompany(work)).id, version });

    assign(settings, { ...changes, numbering: renumbered(settings.numbering, numbering) });
    if (settings.signUp === 'domains' && settings.signUpDomains.length === 0) {
      throw refused('domains-required', 'Name at least one domain, or close sign-up.', 'signUpDomains');
    }
    if (logo !== undefined) await replaceLogo(work, settings, logo);
    return showCompany(await work.save(settings), work.caller);
  }

  @Handles(company.basics)
  basics(_input: unknown, call: Call): Promise<Output<typeof company.basics>> {
    return theCompany(call);
  }

  @Handles(company.letterhead)
  async letterhead(_input: unknown, call: Call): Promise<Letterhead> {
    return { ...(await theCompany(call)), logo: await readLogo(call) };
  }

  @Handles(company.logo)
  async logo(_input: unknown, call: Call): Promise<Output<typeof company.logo>> {
    return { logo: await readLogo(call) };
  }
}
