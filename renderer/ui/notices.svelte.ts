import { untrack } from "svelte";

/** Milliseconds for which a confirmation shows. Anything else stays until it is dismissed. */
const CONFIRMATION_TIME = 3000;

export interface Notice {
  kind: "error" | "information" | "confirmation";
  title: string;
  detail?: string;
  /** The preset that it describes. It is not shown once that has changed. */
  about?: object;
}

class Notices {
  list = $state.raw<Notice[]>([]);

  error(title: string, detail: string): void {
    this.show({ kind: "error", title, detail });
  }

  inform(title: string, detail?: string, about?: object): void {
    this.show({ kind: "information", title, detail, about });
  }

  confirm(title: string): void {
    const notice: Notice = { kind: "confirmation", title };
    this.show(notice);
    setTimeout(() => this.dismiss(notice), CONFIRMATION_TIME);
  }

  dismiss(notice: Notice): void {
    this.list = this.list.filter((each) => each !== notice);
  }

  /** Takes back a notice whose cause has passed. */
  withdraw(title: string): void {
    untrack(() => {
      const notice = this.list.find((each) => each.title === title);
      if (notice) this.dismiss(notice);
    });
  }

  /** What was said about the preset belongs to the screen on which it was said. */
  dismissAsides(): void {
    this.list = untrack(() => this.list.filter(({ about }) => !about));
  }

  clear(): void {
    this.list = [];
  }

  /** One of each kind at a time, so that they never pile up over the work. */
  private show(notice: Notice): void {
    this.list = [...this.list.filter(({ kind }) => kind !== notice.kind), notice];
  }
}

export const notices = new Notices();
