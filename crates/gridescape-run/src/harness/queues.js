// The queues that LeetCode gives every JavaScript source, in both the older and the newer style.
// It is a plain script. A source's own class of the same name hides one of these.

{
  /** @template T */
  class Deque {
    /** @type {Map<number, T>} */
    #items = new Map();
    #first = 0;

    /** @param {T[]} items */
    constructor(items = []) {
      for (const item of items) this.pushBack(item);
    }
    size() {
      return this.#items.size;
    }
    isEmpty() {
      return this.size() === 0;
    }
    front() {
      return this.#items.get(this.#first) ?? null;
    }
    back() {
      return this.#items.get(this.#first + this.size() - 1) ?? null;
    }
    /** @param {T} item */
    pushFront(item) {
      this.#items.set(--this.#first, item);
      return this;
    }
    /** @param {T} item */
    pushBack(item) {
      this.#items.set(this.#first + this.size(), item);
      return this;
    }
    popFront() {
      const item = this.front();
      this.#items.delete(this.#first++);
      return item;
    }
    popBack() {
      const item = this.back();
      this.#items.delete(this.#first + this.size() - 1);
      return item;
    }
    toArray() {
      return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#first + at));
    }
  }

  /** @extends {Deque<unknown>} */
  class Queue extends Deque {}
  const { pushBack, popFront } = Deque.prototype;
  Object.assign(Queue.prototype, { enqueue: pushBack, push: pushBack });
  Object.assign(Queue.prototype, { dequeue: popFront, pop: popFront });

  /** @typedef {(a: any, b: any) => number} Compare */
  /** @typedef {(item: any) => number} Priority */

  class PriorityQueue {
    /** @type {unknown[]} */
    #heap = [];
    #compare;

    /** @param {Compare | {compare: Compare}} order */
    constructor(order) {
      this.#compare = typeof order === "function" ? order : order.compare;
    }
    size() {
      return this.#heap.length;
    }
    isEmpty() {
      return this.size() === 0;
    }
    front() {
      return this.#heap[0] ?? null;
    }
    toArray() {
      return [...this.#heap].sort(this.#compare);
    }
    /** @param {unknown} item */
    enqueue(item) {
      let at = this.size();
      for (; at > 0 && this.#compare(this.#heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
        this.#heap[at] = this.#heap[(at - 1) >> 1];
      }
      this.#heap[at] = item;
      return this;
    }
    dequeue() {
      const [heap, first] = [this.#heap, this.front()];
      const last = heap.pop();
      let at = 0;
      for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
        if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
        if (this.#compare(last, heap[child]) <= 0) break;
        heap[at] = heap[child];
      }
      if (heap.length > 0) heap[at] = last;
      return first;
    }
    /** @param {unknown} item */
    push(item) {
      return this.enqueue(item);
    }
    pop() {
      return this.dequeue();
    }
  }

  /**
   * In the older style, which an object of options or a second argument of `enqueue` shows, an
   * item comes back as `{ element, priority }`.
   * @param {1 | -1} sign
   */
  const ranked = (sign) =>
    class extends PriorityQueue {
      #priority;

      /** @param {Priority | {priority?: Priority, compare?: Compare}} options */
      constructor(options = (item) => item?.priority ?? item) {
        const isNewer = typeof options === "function";
        /** @type {Priority} */
        const key = isNewer ? options : (item) => item.priority;
        super((!isNewer && options.compare) || ((a, b) => sign * (key(a) > key(b) ? 1 : -1)));
        this.#priority = isNewer ? undefined : options.priority;
      }
      /**
       * @override
       * @param {unknown} element
       * @param {number | undefined} priority
       */
      enqueue(element, priority = this.#priority?.(element)) {
        return super.enqueue(priority === undefined ? element : { element, priority });
      }
    };

  const [MinPriorityQueue, MaxPriorityQueue] = [ranked(1), ranked(-1)];
  Object.assign(globalThis, { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue });
}
