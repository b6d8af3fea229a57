import type { Connect, News } from '../../remote/protocol.ts';

export function connectWorker<Progress>(start: () => Worker | Promise<Worker>): Connect<Progress> {
  return (hear) => {
    let isEnded = false;
    const tell = (news: News<Progress>): void => {
      if (!isEnded) hear(news);
    };
    const started = Promise.resolve(start()).then(
      (worker) => {
        worker.onmessage = ({ data }: MessageEvent<News<Progress>>) => tell(data);
        worker.onerror = ({ message }) => tell({ died: message || 'worker' });
        return worker;
      },
      (error: unknown) => tell({ died: String(error) }),
    );
    return {
      send: (order) => void started.then((worker) => worker?.postMessage(order)),
      end() {
        isEnded = true;
        void started.then((worker) => worker?.terminate());
      },
    };
  };
}
