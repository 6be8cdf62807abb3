import type { Caller } from '@fairlead/contracts';
import { Inject, Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { Callers } from './callers';

@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy) {
  constructor(@Inject(Callers) private readonly callers: Callers) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // Its types lag behind: given raw bytes, the library parses them into a key again for every request.
      secretOrKey: callers.tokenKey as unknown as Buffer,
      ...callers.tokenChecks,
    });
  }

  validate(claims: unknown): Promise<Caller> {
    return this.callers.ofClaims(claims);
  }
}
