import type { Connect, News } from '../../remote/protocol.ts';

export function connectWorker<Progress>(start: () => Worker): Connect<Progress> {
  return (hear) => {
    const worker = start();
    worker.onmessage = ({ data }: MessageEvent<News<Progress>>) => hear(data);
    worker.onerror = ({ message }) => hear({ died: message || 'worker' });
    return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
  };
}
