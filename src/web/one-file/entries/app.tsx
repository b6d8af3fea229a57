import '../styles.ts';
import '../../main.tsx';
