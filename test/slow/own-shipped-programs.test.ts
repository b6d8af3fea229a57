import { describeCorpora } from '../assignments/own/programs/corpus.ts';
import { sharedPython } from '../assignments/own/support.ts';

describeCorpora(sharedPython(), 'walked');
