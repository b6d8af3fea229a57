import { show } from '../handed.tsx';
import '../../exam/exam.css';
import { Pupil } from '../../exam/pupil.tsx';

show('exam', Pupil);
