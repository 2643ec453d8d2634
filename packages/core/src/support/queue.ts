/** First in, first out, in constant time: `Array.shift` is linear on long arrays. */
export class Queue<T> {
  private items: (T | undefined)[] = [];
  private head = 0;

  get size(): number {
    return this.items.length - this.head;
  }

  push(item: T): void {
    this.items.push(item);
  }

  peek(): T | undefined {
    return this.items[this.head];
  }

  toArray(): T[] {
    return this.items.slice(this.head) as T[];
  }

  shift(): T | undefined {
    if (this.head === this.items.length) return undefined;
    const item = this.items[this.head];
    this.items[this.head++] = undefined;
    if (this.head > 1024 && this.head * 2 > this.items.length) {
      this.items = this.items.slice(this.head);
      this.head = 0;
    }
    return item;
  }
}

interface Ranked<T> {
  item: T;
  priority: number;
  arrival: number;
}

/** Highest priority first, then first come. Priority 0, the usual one, bypasses the heap. */
export class PriorityQueue<T> {
  private readonly plain = new Queue<T>();
  private readonly heap: Ranked<T>[] = [];
  private arrivals = 0;

  get size(): number {
    return this.plain.size + this.heap.length;
  }

  push(item: T, priority: number): void {
    if (priority === 0) {
      this.plain.push(item);
      return;
    }
    const { heap } = this;
    const ranked = { item, priority, arrival: this.arrivals++ };
    let index = heap.length;
    for (let above = (index - 1) >> 1; index > 0 && precedes(ranked, heap[above]); above = (index - 1) >> 1) {
      heap[index] = heap[above] as Ranked<T>;
      index = above;
    }
    heap[index] = ranked;
  }

  shift(): T | undefined {
    const { heap } = this;
    if (heap.length === 0) return this.plain.shift();
    const top = heap[0] as Ranked<T>;
    if (top.priority < 0 && this.plain.size > 0) return this.plain.shift();
    const last = heap.pop() as Ranked<T>;
    if (last === top) return top.item;
    let index = 0;
    for (;;) {
      const left = index * 2 + 1;
      const below = precedes(heap[left + 1], heap[left]) ? left + 1 : left;
      if (!precedes(heap[below], last)) break;
      heap[index] = heap[below] as Ranked<T>;
      index = below;
    }
    heap[index] = last;
    return top.item;
  }
}

function precedes<T>(a: Ranked<T> | undefined, b: Ranked<T> | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  return a.priority > b.priority || (a.priority === b.priority && a.arrival < b.arrival);
}
