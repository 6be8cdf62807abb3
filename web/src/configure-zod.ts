import { z } from 'zod';

// The content security policy forbids the code generation that zod would try. This must run before any schema exists.
z.config({ jitless: true });
