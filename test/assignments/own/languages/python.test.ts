import { PYTHON } from '../../../../src/assignments/own/languages/python/python.ts';
import { keepsContract } from './contract.ts';
import { PYTHON as SAMPLES } from './python.ts';

keepsContract(PYTHON, SAMPLES);
