import { CSHARP } from '../../src/assignments/own/languages/csharp/csharp.ts';
import { keepsContract } from '../assignments/own/languages/contract.ts';
import { CSHARP as SAMPLES } from '../assignments/own/languages/csharp.ts';

keepsContract(CSHARP, SAMPLES);
