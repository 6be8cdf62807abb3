import { type Input, type MailedLink, mailedLinks } from '@fairlead/contracts';
import { Handles, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { UserEntity } from '../users/user.entity';
import { deadLink, findLink } from './links';

@Controller()
export class LinkHandlers {
  @Handles(mailedLinks.inspect)
  async inspect({ token }: Input<typeof mailedLinks.inspect>, work: UnitOfWork): Promise<MailedLink> {
    const link = await findLink(work, token, ['sign-up', 'new-email', 'invitation', 'reset', 'rescue']);
    const { purpose, email } = link;
    const claimsAddress = purpose === 'sign-up' || purpose === 'new-email';
    if (claimsAddress && (await select(work.db, UserEntity, { email }).getExists())) throw deadLink();
    return { ...link, purpose: claimsAddress || purpose === 'invitation' ? purpose : 'reset' };
  }
}
